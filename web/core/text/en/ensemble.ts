// What core says of forests.
const count = (value: number) => value.toLocaleString('en');

export const notices = {
  notADraw: (given: string) =>
    `Features per split cannot be “${given}”. Give a whole number from 1, sqrt or all.`,
  noSuchMember: () => 'The forest has no tree of that number. Choose one from 1 to its size.',
  forestIsGreedy: () =>
    'A forest’s trees are grown greedily. Choose automatic growth (--growth automatic), or leave the forest out (--trees).',
  forestTooLarge: (trees: number, bytes: number, most: number) =>
    `${count(trees)} such trees would take about ${count(Math.ceil(bytes / 1e6))} MB of memory, and there is room for ${count(most)}. Grow fewer (--trees), or set a least leaf size (--min-leaf) or a greatest depth (--max-depth).`,
};
