import { captioned } from '../picture/caption.ts';
import { rowDots } from '../picture/dots.ts';
import { cardKinds, type Drawing } from '../picture/drawing.ts';
import { type PictureOptions, treeDrawing } from '../picture/tree-drawing.ts';
import { refuse } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import { memberLines } from '../wording/member.ts';
import type { ExportSource } from './source.ts';

/** The tree as every format with a picture draws it. */
export function pictureOf(source: ExportSource, more: Partial<PictureOptions> = {}): Drawing {
  const { handle, model, texts, options } = source;
  const { cards } = options;
  if (cards !== undefined && !cardKinds.includes(cards))
    refuse('notOneOf', String(cards), [...cardKinds]);
  const tree = new Tree(model.tree);
  const { schema, settings } = model;
  const dots = rowDots(handle, tree);
  const drawing = treeDrawing(tree, {
    texts,
    schema,
    missing: settings.missing,
    ordered: settings.ordered,
    dots,
    cards,
    ...more,
  });
  return captioned(drawing, memberLines(settings, texts));
}
