// Two rules of the search were corrected after work had been saved under them. Each is still a
// convention, so that work can grow its own tree again.
import type { Settings } from '../settings/definitions.ts';

export type EarlierRules = Partial<Pick<Settings, 'subsets' | 'fractionalStops'>>;

/** Those that could give another tree under these resolved settings, each alone and then both. */
export function earlierRules(settings: Settings): EarlierRules[] {
  const { branching, minLeaf, subsets, missing, zeroGain, fractionalStops } = settings;
  const rules: EarlierRules[] = [];
  if (branching === 'subset' && minLeaf && subsets === 'exact') rules.push({ subsets: 'ordered' });
  if (missing === 'surrogate' && zeroGain === 'split' && fractionalStops === 'on') {
    rules.push({ fractionalStops: 'off' });
  }
  return rules.length > 1 ? [...rules, Object.assign({}, ...rules)] : rules;
}
