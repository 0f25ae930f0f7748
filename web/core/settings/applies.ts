import type { SettingName, Settings } from './definitions.ts';

/** What the features in use are like. A fact left out is assumed to hold. */
export interface TableFacts {
  numbers?: boolean;
  categories?: boolean;
  missingValues?: boolean;
}

/** Of a pruning method, or of the kind of one of its decisions. */
export const usesValidation = (method: string) => method === 'pre' || method === 'reduced-error';

/** Of a pruning method. */
export const needsClasses = (method?: string) =>
  method === 'error-based' || method === 'chi-square' || method === 'penalty';

type Rule = (settings: Settings, table: Required<TableFacts>) => boolean;

const byRatio: Rule = ({ criterion }) => criterion === 'gain-ratio';
const filtered: Rule = (settings, table) =>
  byRatio(settings, table) && settings.gainFilter === 'on';
const validated: Rule = ({ prune }) => usesValidation(prune);
const errorBased: Rule = ({ prune }) => prune === 'error-based';
const costComplexity: Rule = ({ prune }) => prune === 'cost-complexity';
const numbers: Rule = (_, table) => table.numbers;
const forest: Rule = ({ trees }) => trees !== null;
const surrogates: Rule = ({ missing }) => missing === 'surrogate';

const rules: Partial<Record<SettingName, Rule>> = {
  branching: (_, table) => table.categories,
  emptyBranches: ({ branching }, table) => table.categories && branching === 'multiway',
  gainFilter: byRatio,
  missing: (_, table) => table.missingValues,
  oblique: numbers,
  timeLimit: ({ growth }) => growth === 'optimal',
  onEqual: validated,
  confidence: errorBased,
  raising: errorBased,
  pruneSlack: errorBased,
  alpha: costComplexity,
  cp: costComplexity,
  cost: costComplexity,
  oneSe: ({ prune, alpha, cp }) => prune === 'cost-complexity' && (alpha ?? cp) === null,
  significance: ({ prune }) => prune === 'chi-square',
  penalty: ({ prune }) => prune === 'penalty',
  validation: ({ validationRows }) => !validationRows?.length,
  test: ({ testRows }) => !testRows?.length,
  featuresPerSplit: forest,
  bootstrap: forest,
  member: forest,
  thresholdAt: numbers,
  onThreshold: numbers,
  thresholdCharge: numbers,
  scaledMinLeaf: numbers,
  minGap: numbers,
  filterSlack: filtered,
  averageManyValued: filtered,
  fractionalStops: ({ missing, zeroGain }, table) =>
    table.missingValues &&
    (missing === 'fractional' || (missing === 'surrogate' && zeroGain === 'split')),
  subsets: ({ branching, minLeaf }, table) =>
    table.categories && branching === 'subset' && !!minLeaf,
  surrogatesFor: surrogates,
  maxSurrogates: surrogates,
  perfectSurrogates: surrogates,
  blankRows: (_, table) => table.missingValues,
};

/** Whether a setting can make a difference, given the others as resolved. */
export function applies(name: SettingName, settings: Settings, table: TableFacts = {}): boolean {
  const facts = { numbers: true, categories: true, missingValues: true, ...table };
  return rules[name]?.(settings, facts) ?? true;
}
