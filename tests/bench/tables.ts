// The benchmark's tables, written once into build/bench/tables. The target is the last column, `y`.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { randomSource } from '../support/random.ts';
import { sharedPath } from '../support/shared.ts';

const FOLDER = 'build/bench/tables';
const ROWS_A_WRITE = 1000;

type Random = ReturnType<typeof randomSource>;

interface Recipe {
  /** For each column, its values; null for a number. */
  columns: (string[] | null)[];
  row: (random: Random, index: number) => (string | number)[];
}

const repeat = <T>(count: number, item: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => item(at));
const names = (prefix: string, count: number) => repeat(count, (at) => `${prefix}${at}`);
const printed = (numbers: number[]) => numbers.map((value) => value.toFixed(4));

/** Eight columns matter, through a product, a fold and a switch, which no shallow tree captures. */
const signal = (x: number[]) =>
  x[0] - x[1] * x[2] + (x[3] ** 2 - 1) / 2 + (x[4] < 0 ? x[5] : x[6]) / 2 - x[7] / 4;

/** One label in ten is wrong. */
const verdict = (random: Random, score: number) => `c${Number(score > 0 !== random.chance(0.1))}`;

/** Near-equal classes along the signal; one label in ten is drawn anew. */
function band(random: Random, score: number, classes: number) {
  const position = random.chance(0.1) ? random.share() : 1 / (1 + Math.exp(-score));
  return `c${Math.floor(position * classes)}`;
}

function numbers(width: number, classes: number): Recipe {
  return {
    columns: [...repeat(width, () => null), classes ? names('c', classes) : null],
    row(random) {
      const x = repeat(width, random.bell);
      const score = signal(x);
      if (classes === 0) return printed([...x, score + random.bell() / 2]);
      return [...printed(x), classes === 2 ? verdict(random, score) : band(random, score, classes)];
    },
  };
}

function mixture(levels: number[], missing: number): Recipe {
  return {
    columns: [
      ...repeat(10, () => null),
      ...levels.map((count) => names('v', count)),
      names('c', 2),
    ],
    row(random) {
      const x = repeat(10, random.bell);
      const codes = levels.map((count) => random.between(0, count - 1));
      const score = signal(x) + (codes[1] % 3) - 1 + (codes.at(-2) % 2) - 0.5;
      const cells = [...printed(x), ...codes.map((code) => `v${code}`)];
      return [...cells.map((cell) => (random.chance(missing) ? '' : cell)), verdict(random, score)];
    },
  };
}

const MIXED_LEVELS = [2, 3, 4, 5, 6, 8, 10, 12, 20, 50];

const recipes = {
  numeric: numbers(20, 2),
  regression: numbers(20, 0),
  'ten-classes': numbers(20, 10),
  mixed: mixture(MIXED_LEVELS, 0.1),
  wide: numbers(999, 2),
  'many-classes': numbers(20, 256),
  'many-values': mixture([10_000, 10_000], 0),
  'half-missing': mixture(MIXED_LEVELS, 0.5),
  // Classes alternate along one column, so each split peels off a single row.
  chain: { columns: [null, names('c', 2)], row: (_, index) => [index / 2, `c${index % 2}`] },
} satisfies Record<string, Recipe>;

export type Kind = keyof typeof recipes;

function header({ columns }: Recipe, format: 'csv' | 'arff') {
  const titles = [...names('x', columns.length - 1), 'y'];
  if (format === 'csv') return `${titles}\n`;
  const attributes = columns.map(
    (values, at) => `@attribute ${titles[at]} ${values ? `{${values}}` : 'numeric'}`,
  );
  return ['@relation table', ...attributes, '@data\n'].join('\n');
}

/** An interrupted run leaves no half-written table under the final name. */
function cached(name: string, write: (path: string) => void) {
  const path = `${FOLDER}/${name}`;
  if (existsSync(path)) return path;
  mkdirSync(FOLDER, { recursive: true });
  write(`${path}.part`);
  renameSync(`${path}.part`, path);
  return path;
}

export function generated(kind: Kind, rows: number, { seed = 1, format = 'csv' } = {}) {
  return cached(`${kind}-${rows}-${seed}.${format}`, (path) => {
    const random = randomSource(seed);
    const gap = format === 'arff' ? '?' : '';
    const line = (index: number) =>
      `${recipes[kind].row(random, index).map((cell) => (cell === '' ? gap : cell))}\n`;
    writeFileSync(path, header(recipes[kind], format));
    for (let done = 0; done < rows; done += ROWS_A_WRITE) {
      appendFileSync(
        path,
        repeat(Math.min(ROWS_A_WRITE, rows - done), (at) => line(done + at)).join(''),
      );
    }
  });
}

/** A table that comes with scikit-learn. */
export function scikitLearn(name: string) {
  return cached(`${name}.csv`, (path) => {
    const script = `from sklearn.datasets import load_${name} as load
d = load(as_frame=True)
d.data.assign(y=d.target_names[d.target]).to_csv("${path}", index=False)`;
    execFileSync(process.env.MELONTREE_PYTHON, ['-c', script]);
  });
}

/** The numeric table of the reference material. */
export const referenceNumeric = (rows: number) =>
  cached(`reference-${rows}.csv`, (path) => {
    const maker = [sharedPath('tools', 'make-table.mjs'), 'numeric', `${rows}`];
    const text = execFileSync(process.execPath, maker, { encoding: 'utf8', maxBuffer: Infinity });
    writeFileSync(path, text.replace(/[^,]*\n/, 'y\n'));
  });

/** Four numbers, three categories and the class, in the parts and markup that Excel writes. */
export function workbook(rows: number) {
  return cached(`workbook-${rows}.xlsx`, (path) => {
    const random = randomSource(1);
    const strings = new Map<string, number>();
    const cell = (line: number) => (value: string | number, at: number) => {
      const place = `r="${'ABCDEFGH'[at]}${line}"`;
      if (Number.isFinite(+value)) return `<c ${place}><v>${+value}</v></c>`;
      if (!strings.has(`${value}`)) strings.set(`${value}`, strings.size);
      return `<c ${place} t="s"><v>${strings.get(`${value}`)}</v></c>`;
    };
    const recipe = mixture([3, 8, 20], 0);
    const kept = (_: unknown, at: number) => at < 4 || at >= 10;
    const lines = repeat(rows + 1, (at) => {
      const cells = at === 0 ? [...names('x', 7), 'y'] : recipe.row(random, at).filter(kept);
      return `<row r="${at + 1}" spans="1:8">${cells.map(cell(at + 1)).join('')}</row>`;
    });
    const shared = [...strings.keys()].map((text) => `<si><t>${text}</t></si>`);
    const parts = workbookParts(lines.join(''), shared.join(''));
    const packed = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
    writeFileSync(path, zipSync(Object.fromEntries(packed), { level: 3 }));
  });
}

function workbookParts(rows: string, strings: string) {
  const schemas = 'http://schemas.openxmlformats.org';
  const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
  const related = `${schemas}/officeDocument/2006/relationships`;
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${related}/${type}" Target="${target}"/>`;
  return {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${related}"><sheets><sheet name="Sheet1" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${schemas}/package/2006/relationships">${relation('a', 'worksheet', 'worksheets/sheet1.xml')}${relation('b', 'sharedStrings', 'sharedStrings.xml')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst ${main}>${strings}</sst>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetData>${rows}</sheetData></worksheet>`,
  };
}

/** A table of R's mlbench package. */
export function mlbench(name: string, target: string) {
  return cached(`${name}.csv`, (path) => {
    const script = `data(${name}, package = "mlbench"); d <- ${name}
      write.csv(cbind(d[names(d) != "${target}"], y = d$${target}), "${path}", row.names = FALSE)`;
    execFileSync('Rscript', ['-e', script]);
  });
}
