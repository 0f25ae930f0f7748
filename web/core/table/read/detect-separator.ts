import { SPACES, separators } from './separators.ts';
import { splitText } from './split.ts';

const SAMPLE_LINES = 100;

export function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  let best = values[0] ?? 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.get(value)! >= counts.get(best)!) best = value;
  }
  return best;
}

/** How well a separator explains the lines: the share that it cuts, and cuts alike. */
function fit(sample: string, separator: string): number {
  const { data, badRow, rest } = splitText(sample, { separator });
  const rows = data.filter((fields) => fields.some((field) => field.trim()));
  const cut = rows.filter((fields) => fields.length > 1);
  const width = commonest(cut.map((fields) => fields.length));
  const alike = cut.filter((fields) => fields.length === width);
  if (separator === SPACES && alike.some((fields) => /[,;|，]$/.test(fields[0]!))) return 0;
  if (cut.length === 0 || (cut.length === 1 && rows.length > 2)) return 0;
  const broken = badRow !== undefined || rest !== '';
  const share = (cut.length + alike.length) / 2 / rows.length;
  // Spaces occur in any text, so they must do clearly better than a real separator.
  return share * (broken ? 0.9 : 1) - (separator === SPACES && share < 1 ? 0.25 : 0);
}

export function detectSeparator(text: string): string {
  const sample = `${text.split('\n', SAMPLE_LINES).join('\n')}\n`;
  const candidates = sample.includes(', "') ? [', ', ...separators] : separators;
  const fits = candidates.map((separator) => fit(sample, separator));
  const best = Math.max(...fits);
  return best > 0.4 ? candidates[fits.indexOf(best)]! : ',';
}
