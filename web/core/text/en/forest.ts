// Resampling and forests on the page. These words come with the views that show them.
const trees = (count: number) => `${count} ${count === 1 ? 'tree' : 'trees'}`;

export const en = {
  trees: 'Trees',
  grown: (done: number, all: number) => `${done} of ${trees(all)}`,
  stop: 'Stop',
  goOn: 'Grow the rest',
  toVote: 'Let them vote',

  verdicts: {
    steady: (same: number, all: number, share: string) =>
      `This tree is steady: its questions come back in ${share} of the resamples, and all of them together in ${same} of ${all}.`,
    steadyTop: (root: number, same: number, all: number) =>
      `Trust this tree’s top, not its details: its first question comes back in ${root} of ${all} resamples, the whole tree in ${same}.`,
    unsteady: (root: number, same: number, all: number) =>
      `Other rows would give another tree: its first question comes back in ${root} of ${all} resamples, the whole tree in ${same}.`,
    leaf: (same: number, all: number) =>
      `This tree asks nothing, and neither do ${same} of ${all} resampled trees.`,
  },
  bootstrapHelp:
    'Each tree has your settings, and as many rows as yours, drawn from the training rows with replacement.',
  withoutCutoff: 'They are scored without the cut-off.',
  ownTree: 'Your tree',
  ownTreeHelp: 'how often each question comes back',
  recurs: (count: number, all: number) => `in ${count} of ${all}`,
  between: (low: string, high: string) => (low === high ? `at ${low}` : `${low} to ${high}`),
  reachedBy: (reached: number, all: number) =>
    `${reached} of ${all} trees ask the same questions on the way here. Here they ask:`,
  atRoot: (all: number) => `What the ${trees(all)} ask first:`,
  otherGrouping: (feature: string) => `${feature}, grouped otherwise`,
  oblique: 'Another combination',
  nothing: 'Nothing: a leaf',
  thresholds: (feature: string) => `Threshold on ${feature}`,
  scoresOn: { test: 'Test', outOfBag: 'Out-of-bag' },
  accuracy: (rows: string) => `${rows} accuracy`,
  rmse: (rows: string) => `${rows} RMSE`,
  nineInTen: (low: string, high: string) =>
    low === high ? `nine in ten at ${low}` : `nine in ten from ${low} to ${high}`,
  yours: (figure: string) => `yours ${figure}`,

  wall: 'The trees',
  wallHelp: 'Pick one to open it. A first question in bold differs from yours.',
  openTree: (member: number, root: string) => `Open tree ${member}: ${root}`,
  leafOnly: 'a leaf',
  more: (count: number) => `Show ${count} more`,

  method: 'Method',
  methods: { bagging: 'Bagging', random: 'Random forest' },
  drawn: 'Features per split',
  predictWith: 'Predict with it',
  result: (
    members: number,
    rows: string,
    forest: string,
    single?: { figure: string; folded: boolean },
  ) =>
    `${rows}: ${forest} for the vote of ${trees(members)}${single ? `, against ${single.figure} for the single tree${single.folded ? ', cross-validated' : ''}` : ''}.`,
  costs: (forest: string, single: string) => `The mistakes cost ${forest}, against ${single}.`,
  limitsHelp:
    'The trees follow your settings. A forest usually does best with no pruning and no limit on size.',
  curve: 'Error against the number of trees',
  series: {
    outOfBag: 'The vote, out of bag',
    test: 'The vote, test rows',
    single: (rows: string) => `The single tree, ${rows}`,
  },
  singleOn: { test: 'test rows', folds: 'cross-validated' },
  outOfBagHelp: 'Out of bag, a row is judged only by the trees that never drew it.',
  treesVoting: 'Trees voting',
  map: 'The vote on the map',
  mapHelp: 'The paler the colour, the closer the vote.',
  importance: 'Permutation importance',
  importanceHelp: (classes: boolean) =>
    `How much a tree’s out-of-bag ${classes ? 'error rate' : 'mean squared error'} rises when a column is shuffled, on average, ± its standard error.`,

  answerFrom: 'Answer from',
  voters: { forest: 'The forest', member: 'This tree' },
  forestPredicts: (target: string) => `${target}, by the forest’s vote`,
  votesOf: (count: number) => `${count} ${count === 1 ? 'vote' : 'votes'}`,
  cutoff: (label: string, share: string) =>
    `The forest answers “${label}” where at least ${share} of its trees do.`,
  eachVote: 'Each tree’s answer',
  votesHelp: (member: number) =>
    `A mark for each tree; pick one to open it. Tree ${member} alone answers as follows.`,
  vote: (member: number, answer: string) => `Tree ${member}: ${answer}`,

  forestBar: 'Forest',
  memberOf: (all: number, bagged: boolean) =>
    `of ${all} ${bagged ? 'bagged trees' : 'in a random forest'}`,
  member: 'Tree',
  leave: 'Back to the single tree',
};
