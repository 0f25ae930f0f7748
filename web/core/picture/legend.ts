import { formatCost } from '../wording/costs.ts';
import { formatCutoff } from '../wording/cutoff.ts';
import { className, predictionText } from '../wording/labels.ts';
import { formatQuantity } from '../wording/numbers.ts';
import type { Painter } from './painter.ts';
import { classShape } from './palette.ts';

export interface LegendEntry {
  /** An SVG path centred on the origin. */
  shape: string;
  colour: string;
  text: string;
}

/** The classes in the order of the cards' counts, or three values of a regression's scale. */
export function legendEntries({ range, slot, tree, look }: Painter): LegendEntry[] {
  const { schema, ink, texts } = look;
  const withCost = (name: string, cost = 1) =>
    cost === 1 ? name : texts.output.costs.inLegend(name, formatCost(cost));
  if (schema.classes) {
    return schema.classes.map((label, index) => ({
      shape: classShape(slot(index)),
      colour: ink.ofClass(slot(index)),
      text: withCost(className(schema, label), tree.data.classCosts?.[index]),
    }));
  }
  const [low, high] = range;
  const entries = ['≤ ', '', '≥ '].map((sign, at) => ({
    shape: classShape(1),
    colour: ink.ofValue(at / 2),
    text: sign + formatQuantity(low + ((high - low) * at) / 2, 3),
  }));
  return high > low ? entries : [entries[1]!];
}

/** What the cards would otherwise be misread without. */
export function legendNotes({ tree, look: { schema, texts } }: Painter): string[] {
  const { cutoff, countsOf } = tree.data;
  const { counts, cutoff: words } = texts.assess;
  return [
    ...(cutoff
      ? [words.short(predictionText(schema, cutoff.positive), formatCutoff(cutoff.rate))]
      : []),
    ...(countsOf ? [counts.of[countsOf]] : []),
  ];
}
