import { pictureSvg } from '../picture/svg.ts';
import { notice } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import type { Exported, ExportSource } from './index.ts';

export function write({ model, texts }: ExportSource): Exported {
  const { svg, folded } = pictureSvg(new Tree(model.tree), { texts, schema: model.schema });
  return { content: svg, notices: folded ? [notice('pictureFolded')] : [] };
}
