import { drawingSvg } from '../picture/svg.ts';
import { notice } from '../text/notice.ts';
import { pictureOf } from './picture.ts';
import type { Exported, ExportSource } from './source.ts';

export function write(source: ExportSource): Exported {
  const drawing = pictureOf(source);
  return { content: drawingSvg(drawing), notices: drawing.folded ? [notice('pictureFolded')] : [] };
}
