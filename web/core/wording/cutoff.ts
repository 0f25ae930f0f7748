import type { Schema } from '../table/types.ts';
import type { Texts } from '../text/index.ts';
import type { TreeData } from '../tree/data.ts';
import { predictionText } from './labels.ts';
import { formatPercent } from './numbers.ts';

/** Rates this close are equal, as in the engine. */
export const RATE_SLACK = 1e-9;
const MOST_DECIMALS = 8;

/** In full, as it was given. */
export const formatCutoff = (rate: number) => `${Number((rate * 100).toPrecision(12))}%`;

/** Such as `20%`, `0.2` or `0,2`; a bare number above 1 is in percent. Undefined if it is none. */
export function parseCutoff(text: string): number | undefined {
  const [, digits, percent] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(text.normalize('NFKC').trim()) ?? [];
  const number = digits?.replace(',', '.');
  const rate = Number(percent || Number(number) > 1 ? `${number}e-2` : number);
  return rate <= 1 ? rate : undefined;
}

/** With decimals enough to stand, as printed, on its own side of the cut-off. */
export function formatRateBeside(rate: number, cutoff: number): string {
  const reaches = (value: number) => value + RATE_SLACK >= cutoff;
  let text = formatPercent(rate);
  const misleads = () => reaches(Number(text.replace(/[<>%]/g, '')) / 100) !== reaches(rate);
  for (let decimals = 2; decimals <= MOST_DECIMALS && misleads(); decimals++) {
    text = `${(rate * 100).toFixed(decimals)}%`;
  }
  return text;
}

/** Undefined for a tree without a cut-off. */
export function cutoffRule({ cutoff }: TreeData, schema: Schema, texts: Texts): string | undefined {
  return (
    cutoff &&
    texts.assess.cutoff.rule(predictionText(schema, cutoff.positive), formatCutoff(cutoff.rate))
  );
}
