// What core says of forests.
import type { Draw } from '../../settings/definitions.ts';
import { counted } from './counted.ts';

const count = (value: number) => value.toLocaleString('en');

export const texts = {
  title: (target: string, trees: number, draw: Draw): string =>
    draw === 'all'
      ? `Bagging for ${target}, with ${counted(trees, 'tree')}`
      : `Random forest for ${target}, with ${counted(trees, 'tree')}; features per split: ${draw}`,
  outOfBag: 'Out-of-bag',
  inBag: 'In the bag',
  leftOut: (rows: number) => `This tree never drew ${counted(rows, 'row')}.`,
  accuracyThere: (figure: string) => `Its accuracy on them is ${figure}.`,
  rmseThere: (figure: string) => `Its RMSE on them is ${figure}.`,
  member: (member: number, trees: number) =>
    `Tree ${member} of a forest of ${trees}, and not the forest’s vote`,
  drawn: (names: string, drawn: number, of: number) =>
    `Only ${drawn} of the ${of} features ${drawn === 1 ? 'was' : 'were'} drawn here: ${names}.`,
  drawnAgain: 'The first draw offered no split, so it went on.',
  bag: 'This tree grew on a bootstrap sample, where a row counts as often as it was drawn.',
  takesNoChoices: 'A forest’s trees grow by themselves. Choose at nodes in the single tree.',
  cutoffIsTheVotes: 'The cut-off is a share of the forest’s votes. This tree answers without it.',
  sharedAlone: 'Without the table, only the open tree goes. Include the table to share the forest.',
};

export const notices = {
  noForest: () => 'This is not a forest, so it has no members to choose from.',
  memberAlone: () => 'This holds one tree of a forest. Its answers are not the forest’s vote.',
  exportIsMember: (member: number, trees: number) =>
    `This is tree ${member} of ${trees}, and not the forest’s vote. Choose another (--member), or save them all (--format json).`,
  linkIsMember: () =>
    'Without the table, a link holds only the open tree. Add the table (--with-data), or save a file (--format json).',
  forestDiffers: () =>
    'The table and settings now give another forest than the one that was shared.',
  forestTooLargeToSave: (limit: number) =>
    `A file holds at most ${count(limit)} nodes, and this forest has more. Grow fewer trees (--trees), or set a least leaf size (--min-leaf).`,
  notADraw: (given: string) =>
    `Features per split cannot be “${given}”. Give a whole number from 1, sqrt or all.`,
  noSuchMember: () => 'The forest has no tree of that number. Choose one from 1 to its size.',
  forestIsGreedy: () =>
    'A forest’s trees grow by themselves, greedily. Choose automatic growth (--growth automatic) with no choices at nodes, or leave the forest out (--trees).',
  forestTooLarge: (trees: number, bytes: number, most: number) =>
    `${count(trees)} such trees would take about ${count(Math.ceil(bytes / 1e6))} MB of memory, and there is room for ${count(most)}. Grow fewer (--trees), or set a least leaf size (--min-leaf) or a greatest depth (--max-depth).`,
};
