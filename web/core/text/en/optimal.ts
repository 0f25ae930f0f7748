import type { Coverage } from '../../optimal/types.ts';
import { formatWeight } from '../../wording/numbers.ts';

const errors = (count: number) => `${formatWeight(count)} ${count === 1 ? 'error' : 'errors'}`;
const leaves = (count: number) => `${count} ${count === 1 ? 'leaf' : 'leaves'}`;

const groupings = {
  subset: 'any two-way grouping of a category',
  multiway: 'a branch for each value of a category',
  'one-vs-rest': 'one value of a category against the rest',
};

export const texts = {
  mode: 'Best possible',
  greedy: 'Greedy',
  best: 'Best possible',
  bestSoFar: 'Best so far',
  yours: 'Yours',
  depth: 'Depth',
  searching: 'Searching',
  stop: 'Stop here',
  searchAgain: 'Search again',
  use: 'Use the best tree',
  howFar: 'How far from the best?',
  costPerRow: 'Cost per row',
  errorBySize: 'Error against leaves, for the greedy tree and the best one',
  leavesHelp: 'The best tree has no more than these.',
  proved: 'proved',
  unproved: 'not proved',
  standing: (best: number, bound: number) =>
    `Best so far: ${errors(best)}. No tree makes fewer than ${formatWeight(bound)}.`,
  size: (size: number, depth: number) => `With ${leaves(size)} at most and depth ${depth}`,
  beats: (size: string, greedy: number, best: number) =>
    `${size}, greedy growth makes ${errors(greedy)} on the training rows, and the best tree ${formatWeight(best)}.`,
  equals: (size: string, best: number) =>
    `${size}, greedy growth is as good as any tree: ${errors(best)} on the training rows.`,
  unfinished: (size: string, greedy: number) => `${size}, greedy growth makes ${errors(greedy)}.`,
  yoursShort: (own: number, best: number) =>
    `Your tree makes ${errors(own)}; one of its size can make ${formatWeight(best)}.`,
  yoursBest: 'No tree of its size beats yours.',
  byCost: 'Each error counts at its cost.',
  caution: 'Best on the training rows need not be best on new ones: go by the test score.',
  cautionNoTest:
    'Best on the training rows need not be best on new ones. Hold out test rows to see.',
  covers: ({ depth, leaves: most, numbers, branching, missing }: Coverage) =>
    [
      `The proof covers every tree of depth ${depth} or less`,
      most === null ? '' : ` with ${leaves(most)} at most`,
      ` that splits on ${[numbers && 'any threshold of a number', branching && groupings[branching]].filter(Boolean).join(' or on ') || 'one feature at a time'}`,
      missing ? ', and sends the rows without the value down any one branch.' : '.',
    ].join(''),
  chosen: (name: string) => `The search for the best tree splits on ${name} here.`,
  sameAsGreedy: 'Greedy growth would ask the same.',
  greedyAsks: (question: string) => `Greedy growth would ask ${question}.`,
  greedyStops: 'Greedy growth would stop here.',
  won: (size: number, own: number, greedy: number) =>
    `With ${leaves(size)} from here on, it makes ${errors(greedy)}; looking ahead makes ${formatWeight(own)}.`,
  wonNothing: (size: number, own: number) =>
    `With ${leaves(size)} from here on, it does no worse: looking ahead makes ${errors(own)}.`,
  leaf: (proved: boolean): string =>
    proved
      ? 'Within the limits on depth and leaves, no split here lowers the tree’s errors.'
      : 'The best tree found so far has a leaf here.',
};

export const notices = {
  optimalNeedsClasses: (target: string) =>
    `The best tree is the one with the fewest errors, so it needs classes, and “${target}” is a number. Read it as categories, or grow the tree automatically.`,
  optimalNeedsDepth: (most: number) =>
    `The search for the best tree needs a maximum depth of ${most} or less (--max-depth). Depth 2 is instant and 3 takes moments; 4 can take hours.`,
  optimalIsNotPruned: () =>
    'The best tree is not pruned: its depth and its leaves set its size. Turn pruning off (--prune none).',
  optimalAsksOneFeature: () =>
    'The best tree asks about one feature at a time. Turn oblique splits off (--oblique off).',
  optimalHasNoLeastSizes: () =>
    'The proof does not hold under a minimum leaf size, split size or gain, since more rows could then make a better tree. Lift them (--min-leaf none --min-split none --min-gain none).',
  optimalKeepsRowsWhole: () =>
    'The best tree sends a row with a missing value whole to one side. Treat missing values by the best side, by filling them in or by leaving them out (--missing best-side).',
  optimalIsNotRegrown: () =>
    'Cross-validation would need a new search for each fold. Hold out test rows to judge the best tree.',
  tooManyValuesToProve: (feature: string, values: number) =>
    `“${feature}” has ${values} values, and every grouping can be tried of 16 at most. Leave it out (--ignore), or branch by one value against the rest (--branching one-vs-rest).`,
  orderWithGapsToProve: (feature: string) =>
    `The best tree cannot be proved where an ordered column has missing values, as “${feature}” has. Fill them in (--missing impute), leave those rows out, or make it a plain category.`,
  tooManyCellsToProve: (most: number) =>
    `The search for the best tree takes up to ${formatWeight(most)} training cells. Use fewer rows or features.`,
  searchProved: (best: number, covered: Coverage) =>
    `No tree makes fewer than this one’s ${errors(best)} on the training rows. ${texts.covers(covered)}`,
  searchStopped: (best: number, bound: number) =>
    `The search was stopped, so this tree is not proved the best. It makes ${errors(best)}, and no tree within the limits makes fewer than ${formatWeight(bound)}.`,
  smallestUnproved: () =>
    'No tree within the limits makes fewer errors, but one with as few may have fewer leaves.',
};
