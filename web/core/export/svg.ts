import { rowDots } from '../picture/dots.ts';
import { pictureSvg } from '../picture/svg.ts';
import { notice } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import type { Exported, ExportSource } from './source.ts';

export function write({ handle, model, texts }: ExportSource): Exported {
  const tree = new Tree(model.tree);
  const dots = rowDots(handle, tree);
  const { svg, folded } = pictureSvg(tree, {
    texts,
    schema: model.schema,
    missing: model.settings.missing,
    dots,
  });
  return { content: svg, notices: folded ? [notice('pictureFolded')] : [] };
}
