import { refuse } from '../text/notice.ts';
import { formatDate } from '../wording/dates.ts';
import { cellsOfNumbers, textAt } from './cells.ts';
import { memo } from './memo.ts';
import type { Cells, Column, Recipe } from './types.ts';
import { numbersOf } from './values/convert.ts';

/** The values of a `has-value` column: where its source is present, and where it is missing. */
export const HAS_VALUE = ['yes', 'no'] as const;

const operations = {
  sum: (left: number, right: number) => left + right,
  difference: (left: number, right: number) => left - right,
  ratio: (left: number, right: number) => left / right,
};

export type Bins = Extract<Recipe, { kind: 'bin' }>;

export const cutLabels = ({ cuts, date }: Bins) =>
  cuts.map((cut) => (date ? formatDate(cut) : String(cut)));

/**
 * Bin `i` holds the values above `cuts[i - 1]`, up to and including `cuts[i]`. Bins of `whole`
 * numbers are named by those that they hold: `1–2` for `(0, 2]`.
 */
export function binLabels(bins: Bins): string[] {
  const { cuts, whole } = bins;
  const labels = cutLabels(bins);
  const between = cuts.slice(1).map((cut, at) => {
    const [first, last] = [Math.floor(cuts[at]!) + 1, Math.floor(cut)];
    if (!whole || first < 0 || last < first) return `(${labels[at]}, ${labels[at + 1]}]`;
    return first === last ? `${first}` : `${first}–${last}`;
  });
  return [`≤ ${labels[0]}`, ...between, `> ${labels.at(-1)}`];
}

/** The table's columns that a recipe reads; never another recipe's. */
export function recipeInputs(recipe: Recipe): string[] {
  return 'column' in recipe ? [recipe.column] : [recipe.left, recipe.right];
}

function binned(values: Float64Array, recipe: Bins): Cells {
  const { name, cuts } = recipe;
  const ascending = cuts.every((cut, at) => Number.isFinite(cut) && !(cut <= cuts[at - 1]!));
  if (cuts.length === 0 || !ascending) refuse('badCuts', name);
  const words = [...binLabels(recipe), ''];
  const codes = new Int32Array(values.length);
  values.forEach((value, row) => {
    codes[row] = Number.isNaN(value)
      ? words.length - 1
      : cuts.findLastIndex((cut) => cut < value) + 1;
  });
  return { codes, words };
}

/** It goes by the cells alone, whatever the column's type, which a later table may not show. */
function presence(column: Column): Cells {
  const { codes, words } = column.cells;
  const markers = new Set(['', ...column.format.missingMarkers]);
  const numbers = column.cells.numbers && numbersOf(column);
  const absent = (code: number, row: number) =>
    code >= 0
      ? markers.has(words[code]!)
      : Number.isNaN(numbers![row]) && markers.has(textAt(column.cells, row));
  return {
    codes: Int8Array.from(codes, (code, row) => Number(absent(code, row))),
    words: [...HAS_VALUE],
  };
}

function cellsOf(recipe: Recipe, first: Column, second = first): Cells {
  if (recipe.kind === 'has-value') return presence(first);
  if (recipe.kind === 'bin') return binned(numbersOf(first), recipe);
  const right = numbersOf(second);
  return cellsOfNumbers(
    numbersOf(first).map((left, row) => operations[recipe.kind](left, right[row]!)),
  );
}

/** Arithmetic on a missing value, and a ratio over zero, are missing. */
export function cook(recipe: Recipe, [first, second]: Column[]): Column {
  return {
    name: recipe.name,
    cells: cellsOf(recipe, first!, second),
    type: 'column' in recipe ? 'categorical' : 'numeric',
    format: { missingMarkers: [], decimal: '.', guessed: false },
    notices: [],
  };
}

/** Recipes arrive as fresh objects at each retraining, so their columns are known by content. */
const KEPT_FOR_A_COLUMN = 8;
const cookedFrom = memo((_: Column) => new Map<string, { second?: Column; column: Column }>());

export function recipeColumn(recipe: Recipe, inputs: Column[]): Column {
  const [known, second, key] = [cookedFrom(inputs[0]!), inputs[1], JSON.stringify(recipe)];
  const last = known.get(key);
  if (last && last.second === second) return last.column;
  const column = cook(recipe, inputs);
  known.set(key, { second, column });
  if (known.size > KEPT_FOR_A_COLUMN) known.delete(known.keys().next().value!);
  return column;
}
