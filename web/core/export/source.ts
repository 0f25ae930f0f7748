// What a format is given, and what it gives back.
import type { CardKind } from '../picture/drawing.ts';
import type { Texts } from '../text/index.ts';
import type { Notice } from '../text/notice.ts';
import type { Model } from '../workbench/types.ts';
import type { AnyTree } from '../workbench/workbench.ts';
import type { SqlOptions } from './sql/dialects.ts';

export interface FormatOptions extends SqlOptions {
  /** What a picture's cards hold. */
  cards?: CardKind;
}

export interface ExportSource {
  /** The tree to export, trained or opened, and its rows if it has any. */
  handle: AnyTree;
  model: Model;
  texts: Texts;
  options: FormatOptions;
}

export interface Exported {
  content: string;
  /** What the format could not express. */
  notices?: Notice[];
}
