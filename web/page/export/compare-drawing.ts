import { type Drawing, group } from '../../core/picture/drawing.ts';
import { SMALL, type TextWidth, wrap } from '../../core/picture/lettering.ts';
import { colourInk, text } from '../../core/picture/marks.ts';
import { type PictureOptions, treeDrawing } from '../../core/picture/tree-drawing.ts';
import { headline } from '../../core/wording/summaries.ts';
import { rowSets } from '../../core/workbench/types.ts';
import type { Subject } from './on-show.ts';

const HEADING = { size: 17, bold: true };
const HEAD_HEIGHT = 52;
const GAP = 16;
const FINDING = { size: 14 };
const LINE = 21;
const MOST_LINES = 4;

type Compared = Extract<Subject, { view: 'compare' }>;
type Options = Omit<PictureOptions, 'schema'> & { textWidth: TextWidth };

/** The trees in a row, or in a column if they run from left to right, each under its name and scores. */
export function compareDrawing({ entries, findings = [] }: Compared, options: Options): Drawing {
  const { texts, textWidth, layout, cards } = options;
  const { page, output } = texts;
  const panels = entries.map(({ name, detail, notes, of: { tree, model } }) => {
    const { schema, settings, scores } = model;
    const drawing = treeDrawing(tree, {
      ...options,
      schema,
      missing: settings.missing,
      ordered: settings.ordered,
      notes,
    });
    const figures = rowSets.flatMap((set) => {
      const on = (schema.classes ? page.accuracyOn : page.rmseOn)(output.rowSets[set]);
      return scores[set] ? `${on} ${headline(scores[set])}` : [];
    });
    const facts = [
      detail,
      ...(cards === 'blank' ? [] : [output.leaves(tree.leaves()), ...figures]),
    ];
    const line = facts.filter(Boolean).join(' · ');
    const width = Math.max(drawing.width, textWidth(line, SMALL) + 2 * GAP);
    const items = [
      text(name, width / 2, 22, { ...HEADING, fill: colourInk.text }),
      text(line, width / 2, 43, { ...SMALL, fill: colourInk.text }),
      group((width - drawing.width) / 2, HEAD_HEIGHT, drawing.items),
    ];
    return { items, width, height: HEAD_HEIGHT + drawing.height, folded: drawing.folded };
  });

  let [x, y, width, height] = [0, 0, 0, 0];
  const items = panels.map((panel) => {
    const placed = group(x, y, panel.items);
    [width, height] = [Math.max(width, x + panel.width), Math.max(height, y + panel.height)];
    if (layout === 'left-right') y = height;
    else x = width + GAP;
    return placed;
  });
  const fits = (line: string) => textWidth(line, FINDING) <= width - 2 * GAP;
  const lines = cards === 'blank' ? [] : findings.flatMap((each) => wrap(each, fits, MOST_LINES));
  const lettered = { ...FINDING, fill: colourInk.text, anchor: 'start' };
  const caption = lines.map((line, at) => text(line, GAP, height + LINE * (at + 0.5), lettered));
  return {
    title: entries.map(({ name }) => name).join(' · '),
    languageTag: page.languageTag,
    width: Math.ceil(width),
    height: Math.ceil(height + (lines.length && lines.length * LINE + GAP)),
    items: [...items, ...caption],
    folded: panels.some(({ folded }) => folded),
  };
}
