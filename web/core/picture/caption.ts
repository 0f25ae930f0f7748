import type { Drawing } from './drawing.ts';
import { estimateWidth, SMALL } from './lettering.ts';
import { colourInk, text } from './marks.ts';

const MARGIN = 16;
const LINE = 20;

/** With some lines beneath it. */
export function captioned(drawing: Drawing, lines: string[]): Drawing {
  const widths = lines.map((line) => Math.ceil(estimateWidth(line, SMALL)) + 2 * MARGIN);
  const marks = lines.map((line, at) =>
    text(line, MARGIN, drawing.height + LINE * at - 4, {
      ...SMALL,
      fill: colourInk.text,
      anchor: 'start',
    }),
  );
  return {
    ...drawing,
    width: Math.max(drawing.width, ...widths),
    height: drawing.height + LINE * lines.length,
    items: [...drawing.items, ...marks],
  };
}
