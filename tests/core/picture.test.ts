import { describe, expect, test } from 'vitest';
import { rowDots } from '../../web/core/picture/dots.ts';
import { arrange, type Picture } from '../../web/core/picture/layout.ts';
import { legendEntries } from '../../web/core/picture/legend.ts';
import { estimateWidth, shorten, wrap } from '../../web/core/picture/lettering.ts';
import { colourInk } from '../../web/core/picture/marks.ts';
import { Painter } from '../../web/core/picture/painter.ts';
import { nodeSearch } from '../../web/core/picture/search.ts';
import { drawingSvg } from '../../web/core/picture/svg.ts';
import { treeDrawing } from '../../web/core/picture/tree-drawing.ts';
import { unfoldToFit } from '../../web/core/picture/unfold.ts';
import { languages } from '../../web/core/text/index.ts';
import { sample, train } from '../support/train.ts';

const texts = languages.en;
const BOOK_ROWS = [4, 5, 8, 9, 11, 12, 13];

async function painted(...args: Parameters<typeof train>) {
  const { tree, fit, workbench } = await train(...args);
  const look = {
    texts,
    schema: fit.schema,
    missing: fit.settings.missing,
    ink: colourInk,
    textWidth: estimateWidth,
  };
  return new Painter(tree, { ...look, widestText: 130, dots: rowDots(workbench, tree) });
}

function fitted(painter: Painter, wishes = {}, room?: { width: number; height: number }) {
  const all = {
    root: 0,
    direction: 'top-down',
    mostCards: 250,
    mostBranches: 20,
    ...wishes,
  } as const;
  return arrange(painter, { ...all, unfolded: unfoldToFit(painter, all, room) });
}

const wordsOn = (painter: Painter, id: number) =>
  painter.card(id).detail.flatMap(({ text }) => text ?? []);

function overlaps({ nodes }: Picture) {
  return nodes.flatMap((a, at) =>
    nodes
      .slice(at + 1)
      .filter((b) => a.x < b.x + b.card.width && b.x < a.x + a.card.width)
      .filter((b) => a.y < b.y + b.card.height && b.y < a.y + a.card.height)
      .map((b) => [a.id, b.id]),
  );
}

const table = (header: string, rows: number, row: (at: number) => string) =>
  [header, ...Array.from({ length: rows }, (_, at) => row(at))].join('\n');

describe('cards', () => {
  test('figure 4.4 has its counts, entropies, tie, row numbers and empty branch', async () => {
    const painter = await painted(sample('watermelon-2.0'), { algorithm: 'id3' });
    const at = (...steps: string[]) =>
      painter.tree.find(
        steps.map((step) => ({ feature: step.slice(0, 2), branch: step.slice(3) })),
      )!;
    expect(wordsOn(painter, 0)).toEqual(['纹理?', '8 : 9', 'Ent 0.998']);
    expect(wordsOn(painter, at('纹理=清晰'))).toEqual(['根蒂?', '7 : 2', 'Ent 0.764', '=3']);
    const leaf = painter.card(at('纹理=清晰', '根蒂=蜷缩'));
    expect(leaf.dots.map(({ row }) => row + 1)).toEqual([1, 2, 3, 4, 5]);
    expect(leaf.label).toBe('蜷缩');
    const empty = at('纹理=清晰', '根蒂=稍蜷', '色泽=浅白');
    expect(wordsOn(painter, empty).join(' ')).toBe('是 no rows parent’s majority');
  });

  test('a cut shows its evidence, and keeps its ghosts', async () => {
    const painter = await painted(
      sample('watermelon-2.0'),
      { algorithm: 'id3', prune: 'reduced-error', validationRows: BOOK_ROWS },
      { choices: [{ path: [], split: { feature: '脐部' } }] },
    );
    const cut = painter.tree.find([{ feature: '脐部', branch: '凹陷' }])!;
    expect(wordsOn(painter, cut)).toContain('cut 4/7 → 5/7');
    const ghosts = fitted(painter).nodes.filter(({ parent }) => parent?.id === cut);
    expect(ghosts.map(({ card }) => card.spoken.endsWith('pruned away'))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('a split that pre-pruning refused shows what it would have done', async () => {
    const painter = await painted(
      sample('watermelon-2.0'),
      { algorithm: 'id3', prune: 'pre', validationRows: BOOK_ROWS },
      { choices: [{ path: [], split: { feature: '脐部' } }] },
    );
    const refused = painter.tree.find([{ feature: '脐部', branch: '凹陷' }])!;
    expect(wordsOn(painter, refused)).toContain('if split 5/7 → 4/7');
  });

  test('a leaf gives the positive class’s rate, lift and share of rows, in its answer’s colour', async () => {
    const rare = table(
      'kind,fraud',
      200,
      (at) => `${at < 50 ? 'a' : 'b'},${at < 10 ? 'yes' : 'no'}`,
    );
    const painter = await painted(rare, { positive: 'yes' });
    const leaf = painter.tree.find([{ feature: 'kind', branch: 'a' }])!;
    expect(wordsOn(painter, leaf).slice(0, 4)).toEqual([
      'no',
      'yes: 20.0%',
      'lift 4.0×',
      '25.0% of rows',
    ]);
    const other = painter.tree.find([{ feature: 'kind', branch: 'b' }])!;
    expect(wordsOn(painter, other).slice(0, 3)).toEqual(['no', 'yes: 0%', 'lift 0.0×']);
    expect(painter.colour(leaf)).toBe(painter.colour(other));
    const cut = await painted(rare, { cutoff: 0.2 });
    expect(wordsOn(cut, leaf)[0]).toBe('yes');
    expect(cut.colour(leaf)).not.toBe(cut.colour(other));
  });

  test('a regression’s leaf gives its mean and spread', async () => {
    const painter = await painted('x,y\na,1.5\na,3.5\nb,10.5\nb,14.5', { numeric: ['y'] });
    const leaf = painter.tree.find([{ feature: 'x', branch: 'b' }])!;
    expect(wordsOn(painter, leaf)).toEqual(['12.5', '± 2', '2 rows', 'Var 4']);
  });

  test('a shortened label still counts the values that it leaves out', async () => {
    const name = (at: number) => `A region with a very long name indeed ${at % 4}`;
    const painter = await painted(
      table('region,y', 16, (at) => `${name(at)},${at % 4 ? 'a' : 'b'}`),
    );
    const labels = painter.tree.children(0).map((id) => painter.card(id).label);
    expect(labels).toEqual([
      expect.stringMatching(/^A region.*…$/),
      expect.stringMatching(/… \+2$/),
    ]);
  });

  test('the edge that takes missing values says so', async () => {
    const painter = await painted('x,y\n1,a\n2,a\n3,a\n8,b\n,a', { missing: 'impute' });
    const labels = painter.tree.children(0).map((id) => painter.card(id).label);
    expect(labels.map((label) => label.endsWith('or missing'))).toEqual([true, false]);
  });

  test('where training shared missing values out, an edge is only the default', async () => {
    const painter = await painted('x,y\n1,a\n2,a\n3,a\n8,b\n,a', { missing: 'fractional' });
    const labels = painter.tree.children(0).map((id) => painter.card(id).label);
    expect(labels).toEqual(['≤ 5.5 (default)', '> 5.5']);
  });
});

describe('layout', () => {
  for (const direction of ['top-down', 'left-right']) {
    test(`a large tree is folded into its room, ${direction}, and nothing overlaps`, async () => {
      const painter = await painted(sample('titanic'));
      const picture = fitted(painter, { direction }, { width: 800, height: 600 });
      expect(picture.width).toBeLessThanOrEqual(800);
      expect(picture.height).toBeLessThanOrEqual(600);
      expect(picture.nodes.length).toBeGreaterThan(8);
      expect(overlaps(picture)).toEqual([]);
      const foldedAway = picture.nodes
        .filter(({ state }) => state === 'folded')
        .reduce((sum, { id }) => sum + painter.tree.descendants(id), 0);
      expect(picture.nodes.length + foldedAway).toBe(painter.tree.descendants() + 1);
      expect(overlaps(fitted(painter, { direction }))).toEqual([]);
    });
  }

  test('a very wide split shows a run of its branches around the one asked for', async () => {
    const wide = table('code,y', 1000, (at) => `c${at % 500},${at % 2 ? 'a' : 'b'}`);
    const painter = await painted(wide, { algorithm: 'id3', features: ['code'] });
    const wanted = painter.tree.find([{ feature: 'code', branch: 'c321' }])!;
    const { nodes } = fitted(painter, { reveal: [wanted] });
    expect(nodes.map(({ id }) => id)).toContain(wanted);
    expect(nodes).toHaveLength(22);
    expect(nodes.at(-1)!.card.title).toBe('+480');
  });

  test('long text breaks between words, and ends in an ellipsis', () => {
    const fits = (line: string) => line.length <= 10;
    expect(wrap('petal length in_centimetres and more', fits, 3)).toEqual([
      'petal',
      'length in_',
      'centimetr…',
    ]);
    expect(wrap('每周课外自习时间（小时）', fits, 3)).toEqual(['每周课外自习时间', '（小时）']);
    expect(shorten('a\nb', fits)).toBe('a b');
  });
});

describe('the SVG file', () => {
  test('names and values stay text', async () => {
    const { tree, fit } = await train('<b>&,y\n"""x",</svg>\nz\u0001z,ok', { features: ['<b>&'] });
    const svg = drawingSvg(treeDrawing(tree, { texts, schema: fit.schema }));
    expect(svg).toContain('&#60;b&#62;&#38;');
    expect(svg.match(/<\/svg>/g)).toHaveLength(1);
    expect(svg).not.toContain('\u0001');
  });

  test('a class that is only a digit goes under the target’s name', async () => {
    const { tree, fit } = await train('sex,lived\nm,0\nf,1');
    expect(drawingSvg(treeDrawing(tree, { texts, schema: fit.schema }))).toContain('>lived = 1<');
  });

  test('black and white has no colour, and folding is reported', async () => {
    const { tree, fit } = await train(sample('penguins'));
    const options = { texts, schema: fit.schema, monochrome: true };
    const drawing = treeDrawing(tree, options);
    const [svg, folded] = [drawingSvg(drawing), drawing.folded];
    const colours = svg.match(/(?<=")#\w{6}/g)!;
    expect(colours.filter((colour) => !/#(..)\1\1/.test(colour))).toEqual([]);
    expect(folded).toBe(false);
    expect(treeDrawing(tree, { ...options, mostCards: 5 }).folded).toBe(true);
  });
});

test('a regression’s legend stays within the target’s range', async () => {
  const skewed = table('x,y', 60, (at) => `${at + 0.5},${at < 55 ? 3.5 + at / 50 : 90.5}`);
  const { range } = await painted(skewed, { maxLeaves: 6 });
  expect(range[0]).toBeGreaterThanOrEqual(3.5);
  expect(range[1]).toBeLessThanOrEqual(90.5);
  expect(legendEntries(await painted(skewed, { maxDepth: 0 }))).toHaveLength(1);
});

test('lettered classes keep their colours when one of them goes', async () => {
  const colours = async (labels: string) => {
    const painter = await painted(table('x,y', 6, (at) => `${at}.5,${labels[at % labels.length]}`));
    const leaf = [...painter.tree.walk()].findLast(
      (id) => painter.tree.node(id).prediction === 'C',
    );
    return [legendEntries(painter).at(-1), painter.colour(leaf!)];
  };
  expect(await colours('BC')).toEqual(await colours('ABC'));
});

test('indented, figure 4.4 fits a phone’s width with its figures', async () => {
  const { tree, look } = await painted(sample('watermelon-2.0'), { algorithm: 'id3' });
  const painter = new Painter(tree, { ...look, strips: true });
  const picture = fitted(painter, { direction: 'indented' }, { width: 360, height: 440 });
  expect(picture.nodes).toHaveLength(14);
  expect(overlaps(picture)).toEqual([]);
  expect(wordsOn(painter, 0).join(' ')).toMatch(/纹理\? . : . Ent 0.998/);
});

test('a search finds nodes by their question, answer or way in', async () => {
  const { tree, fit } = await train(sample('titanic'), { maxLeaves: 30 });
  const search = nodeSearch(tree, fit.schema);
  expect(tree.path(search('MALE')[0]!)).toHaveLength(1);
  expect(tree.weight(search('male')[0]!)).toBe(577);
  expect(search('age <= 6.5').map((id) => tree.split(tree.parent(id))!.test)).toMatchObject([
    { threshold: 6.5 },
  ]);
  expect([search(' '), search('nothing')]).toEqual([[], []]);
});
