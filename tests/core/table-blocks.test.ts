// Regular pieces of a long text are scanned into blocks. The result must be the parser's.
import { afterAll, expect, test, vi } from 'vitest';
import { CellWriter } from '../../web/core/table/cells.ts';
import { readTable } from '../../web/core/table/index.ts';
import { UserError } from '../../web/core/text/notice.ts';
import { randomSource } from '../support/random.ts';

const fromBlocks = vi.spyOn(CellWriter.prototype, 'pushEvery');
afterAll(() => fromBlocks.mockRestore());

const ODD_CELLS = [
  ...['', ' ', '?', 'NA', '-', '-0', '-0.00', '007', '0', '00.5', '.5', '5.', '1.2.3', '1e5', '+3'],
  ...['123456789012345', '1234567890123456', '0.12345678901234', '0.123456789012345', '--1'],
  ...[' 12', '12 ', '"12"', '""', '"a b"', '"1,250"', '"0,5"', '5 kg', 'it"s', 'é', '青绿', '🍉'],
  ...['="07"', 'a\u200b', '2024-03-05', 'a word long enough to be a slice'],
];
const IRREGULAR_CELLS = ['"two\nlines"', '"say ""so"""', '"open', '"a" ', 'a\rb', 'end\x1a'];

function longText(seed: number): string {
  const { between, chance, pick, bell } = randomSource(seed);
  const separator = pick([',', ',', ';', '\t']);
  const mark = separator === ',' ? '.' : pick(['.', ',']);
  const kinds = [
    () => bell().toFixed(between(0, 5)).replace('.', mark),
    () => String(bell() * 100).replace('.', mark),
    () => String(between(-5, 300)),
    () => pick(['north', 'south', '东', '"far west"']),
    () => `name ${between(0, 9000)}`,
    (row) => (row < 3000 ? 'later' : `${between(0, 9)}${mark}5`),
    (row) => (row < 3000 ? String(between(0, 9)) : `${between(0, 9)}${pick(['.', mark])}5`),
  ];
  const columns = Array.from({ length: between(8, 12) }, () => pick(kinds));
  const names = columns.map((_, at) => (seed % 3 ? `name ${at}` : `${2000 + at}`));
  const odd = pick([0, 0.001, 0.02]);
  // An odd first cell can send its whole piece to the parser, so there they are rare.
  const isOdd = (row, at) => row > 200 && chance(at > 0 ? odd : odd / 20);
  const rows = Array.from({ length: 8000 }, (_, row) =>
    columns.map((cell, at) => (isOdd(row, at) ? pick(ODD_CELLS) : cell(row))),
  );
  const beginning = (...cells) => names.map((_, at) => cells[at] ?? '');
  const asides = [
    names,
    [],
    ['# a remark'],
    beginning(),
    beginning('Total', '', '12'),
    beginning('', '合计', '12'),
    names.map(() => '...'),
    names.map(() => '==='),
    ['```'],
  ];
  const irregular = chance(0.4) && pick(IRREGULAR_CELLS);
  if (irregular) rows[between(3000, 7000)][pick([1, names.length - 1])] = irregular;
  rows.splice(between(3000, 7000), 0, asides[seed % asides.length]);
  if (seed % 7 === 0) rows[between(5000, 7900)].push('one too many');
  if (chance(0.5)) rows.push(beginning('Source: a survey'));
  if (chance(0.2)) rows.push(...Array(9000).fill(beginning()));
  return [names, ...rows].map((cells) => cells.join(separator)).join(pick(['\n', '\r\n']));
}

/** The table or the refusal, with its arrays as bytes, which compare quickly and exactly. */
async function outcome(source, enoughRows?: number) {
  const table = await readTable(source, {}, {}, { enoughRows }).catch((error) =>
    error instanceof UserError ? error.notice : Promise.reject(error),
  );
  const asText = ({ buffer, byteOffset, byteLength }) =>
    Buffer.from(buffer, byteOffset, byteLength).toString('base64');
  return JSON.stringify(table, (key, part) =>
    key === 'encoding' ? undefined : ArrayBuffer.isView(part) ? asText(part) : part,
  );
}

test('a long text reads the same in blocks as row by row', async () => {
  let inBlocks = 0;
  for (let seed = 1; seed <= 18; seed++) {
    const text = seed % 4 === 1 ? longText(seed).replace(/[^\0-~]/g, 'x') : longText(seed);
    const file = { kind: 'file', name: '', blob: new Blob([text]) };
    const pasted = { kind: 'text', name: '', text };
    fromBlocks.mockClear();
    // A preview takes no blocks, however far it reads.
    const byRows = await outcome(pasted, Number.MAX_SAFE_INTEGER);
    expect(fromBlocks).not.toHaveBeenCalled();
    expect((await outcome(seed % 2 ? file : pasted)) === byRows, `seed ${seed}`).toBe(true);
    if (fromBlocks.mock.calls.length > 0) inBlocks++;
  }
  expect(inBlocks).toBeGreaterThan(9);
});

test('a preview of a very large file fetches only its start', async () => {
  const blob = new Blob([`a,b\n${`1.5,${'x'.repeat(995)}\n`.repeat(17_000)}`]);
  const whole = vi.spyOn(blob, 'arrayBuffer');
  const rowsRead = async (enoughRows) =>
    (await readTable({ kind: 'file', name: '', blob }, {}, {}, { enoughRows })).rowCount;
  expect(await rowsRead(500)).toBeGreaterThan(500);
  expect(whole).not.toHaveBeenCalled();
  expect(await rowsRead(9000)).toBeGreaterThan(9000);
});
