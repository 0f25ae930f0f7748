import { pictureOf } from './picture.ts';
import type { Exported, ExportSource } from './source.ts';
import { TEX_LIMITS, tikzDocument } from './tikz/document.ts';

export const write = (source: ExportSource): Exported =>
  tikzDocument(pictureOf(source, TEX_LIMITS), source.texts);
