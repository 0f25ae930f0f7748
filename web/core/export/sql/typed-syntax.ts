// A tree's questions over typed columns. A recipe's column is worked out once, ahead of them.
import { binLabels, HAS_VALUE } from '../../table/index.ts';
import type { Feature, Recipe } from '../../table/types.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Question, Term } from '../../tree/types.ts';
import type { Range } from '../../wording/conditions.ts';
import { type Syntax, sumCode } from '../code/program.ts';
import { chain } from './case.ts';
import { columnName } from './names.ts';
import {
  type CategoryColumn,
  type NumberColumn,
  satisfies,
  type TypedColumns,
} from './typed-columns.ts';

/** Not every database has TRUE and FALSE. */
const [ALWAYS, NEVER] = ['1 = 1', '1 = 0'];

function any(truths: string[]): string {
  const [first = NEVER, ...others] = truths.filter((truth) => truth !== NEVER);
  return others.length > 0 ? `(${[first, ...others].join(' OR ')})` : first;
}

export function recipeCode(recipe: Recipe, columns: TypedColumns): string {
  const { text } = columns.database;
  if (recipe.kind === 'has-value') {
    const { value } = columns.category(recipe.column, undefined, true);
    const [present, absent] = HAS_VALUE.map(text);
    return `CASE WHEN ${value} IS NULL THEN ${absent} ELSE ${present} END`;
  }
  if (recipe.kind === 'bin') {
    const { value, within } = columns.number(recipe.column);
    const arms = binLabels(recipe).map((label, at) => {
      const threshold = recipe.cuts[at];
      const when =
        threshold === undefined
          ? `${value} IS NOT NULL`
          : within({ op: '<=', threshold, inclusive: true }, 'upper');
      return `WHEN ${when} THEN ${text(label)}`;
    });
    return ['CASE', ...arms].join('\n      ').concat(' END');
  }
  const [left, right] = [recipe.left, recipe.right].map((name) => columns.number(name).double);
  if (recipe.kind === 'ratio') return `${left} / NULLIF(${right}, 0)`;
  return `${left} ${recipe.kind === 'sum' ? '+' : '-'} ${right}`;
}

/** `asked`: the features that the tree asks about. `recipeNames`: the columns of their recipes. */
export function typedSyntax(
  tree: Tree,
  asked: Feature[],
  columns: TypedColumns,
  recipeNames: Map<string, string>,
): Syntax {
  const { database } = columns;
  const fills = new Map(tree.data.fills);
  const numbers = new Map<string, NumberColumn>();
  const categories = new Map<string, CategoryColumn>();
  for (const feature of asked) {
    const { name, type, recipe } = feature;
    const made = recipe && `t.${columnName(database, recipeNames.get(name)!, true)}`;
    const fill = fills.get(name);
    if (type === 'numeric') numbers.set(name, made ? columns.computed(made) : columns.number(name));
    else {
      const { value, spellings } = made
        ? { value: made, spellings: (level: string) => [level] }
        : columns.category(name, feature, fill !== undefined);
      const filled = fill === undefined ? value : `COALESCE(${value}, ${database.text(`${fill}`)})`;
      categories.set(name, { value: filled, spellings });
    }
  }

  function filledDouble(name: string): string {
    const [{ double }, fill] = [numbers.get(name)!, fills.get(name)];
    return fill === undefined ? double : `COALESCE(${double}, ${database.number(+fill)})`;
  }
  const sum = (terms: Term[]) => sumCode(terms, database.number, filledDouble);

  function among(name: string, levels: string[], wanted: boolean): string {
    const { value, spellings } = categories.get(name)!;
    const texts = levels.flatMap(spellings).map(database.text);
    if (texts.length === 1) return `${value} ${wanted ? '=' : '<>'} ${texts[0]}`;
    return `${value} ${wanted ? 'IN' : 'NOT IN'} (${texts.join(', ')})`;
  }

  function within({ subject, upper, lower }: Range): string {
    const [bound, side] = upper ? [upper, 'upper' as const] : [lower!, 'lower' as const];
    if (typeof subject !== 'string') return columns.computed(sum(subject)).within(bound, side);
    const [column, fill] = [numbers.get(subject)!, fills.get(subject)];
    const takesFill = fill !== undefined && satisfies(+fill, bound, side);
    return any([column.within(bound, side), takesFill ? `${column.value} IS NULL` : NEVER]);
  }

  /** Undefined where a fill leaves no row without it. */
  function numberAsked({ feature, test }: Question): string | undefined {
    if (test.op === 'oblique') return `(${sum(test.terms)})`;
    return fills.has(feature!) ? undefined : numbers.get(feature!)!.value;
  }

  return {
    holds: (condition) =>
      'values' in condition ? among(condition.subject, condition.values, true) : within(condition),
    answers(question) {
      const { feature, test } = question;
      if (test.op === 'in') return among(feature!, test.groups.flat(), true);
      const value = numberAsked(question);
      return value ? `${value} IS NOT NULL` : ALWAYS;
    },
    lacks(question) {
      const { feature, test } = question;
      if (test.op !== 'in') {
        const value = numberAsked(question);
        return value ? `${value} IS NULL` : NEVER;
      }
      const missing = fills.has(feature!) ? NEVER : `${categories.get(feature!)!.value} IS NULL`;
      return any([among(feature!, test.groups.flat(), false), missing]);
    },
    constant: (truth) => (truth ? ALWAYS : NEVER),
    any,
    all: (truths) => truths.join(' AND '),
    first(cases, otherwise) {
      const truth = (text: string) => ({ [ALWAYS]: 'TRUE', [NEVER]: 'FALSE' })[text] ?? text;
      if (!database.noTruthValues) {
        return chain(
          cases.map(([when, then]) => [when, truth(then)]),
          truth(otherwise),
        );
      }
      const arms = cases.flatMap(([when, then]): [string, number][] => [
        [then, 1],
        [when, 0],
      ]);
      return `${chain(arms, Number(otherwise === ALWAYS))} = 1`;
    },
    route: chain,
  };
}
