// Different spellings of one value.
import type { Feature } from '../types.ts';

const SPELLINGS_COMPARED = 1000;

/** What is left without case, spacing, quotation marks and a closing stop. */
const essence = (value: string) =>
  value
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^['"‘“]+|['"’”]+$|(?<=.)[.。,;!]$/g, '')
    .replace(/\s|(?<=\p{L})[-_](?=\p{L})/gu, '');

/** Groups of values that differ in no more than that. Single letters often differ so on purpose. */
export function spellingGroups(values: string[], most = SPELLINGS_COMPARED): string[][] {
  const groups = new Map<string, string[]>();
  for (const value of values.slice(0, most)) {
    const key = essence(value);
    const group = /^[a-z]$/.test(key) ? value.replace(/\W/g, '') : key;
    groups.set(group, [...(groups.get(group) ?? []), value]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Excel, pandas and databases each write truth values in their own way. */
const TRUTHS = [
  { word: /^(true|yes|t)$/i, spellings: ['true', 'True', 'TRUE', '1'] },
  { word: /^(false|no|f)$/i, spellings: ['false', 'False', 'FALSE', '0'] },
];

/** The texts, besides its own, by which a later table may name each of a feature's levels. */
export function aliasesOf({
  levels,
  aliases = [],
}: Pick<Feature, 'levels' | 'aliases'>): [alias: string, level: string][] {
  const truths = levels.map((level) => TRUTHS.find(({ word }) => word.test(level)));
  const ofTruths = truths.every(Boolean)
    ? levels.flatMap((level, at) =>
        truths[at]!.spellings.map((alias): [string, string] => [alias, level]),
      )
    : [];
  return [...new Map([...ofTruths, ...aliases])].filter(([alias]) => !levels.includes(alias));
}
