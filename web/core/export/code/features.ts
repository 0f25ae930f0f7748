// The expressions that give each feature's value: reading, then any recipe, then any fill.

import type { Bins } from '../../table/recipes.ts';
import type { Feature, Recipe, Schema, Table } from '../../table/types.ts';
import type { Notice } from '../../text/notice.ts';
import { askedFeatures } from '../../tree/asked.ts';
import type { Tree } from '../../tree/tree.ts';
import type { NumberReading } from './numbers.ts';
import { type CategoryReading, type ColumnName, Readings } from './reading.ts';

export type Operation = Extract<Recipe, { left: string }>['kind'];

/** How a language writes values. Each method takes and gives expressions. */
export interface Values {
  cell(column: ColumnName): string;
  number(cell: string, reading: NumberReading): string;
  category(cell: string, reading: CategoryReading): string;
  bin(number: string, bins: Bins): string;
  hasValue(category: string): string;
  calculate(operation: Operation, left: string, right: string): string;
  fill(value: string, fill: string | number): string;
}

export function featureExpressions(
  tree: Tree,
  schema: Schema,
  table: Table | undefined,
  values: Values,
): { expressions: [feature: string, expression: string][]; notices: Notice[] } {
  const readings = new Readings(schema, table);
  const fills = new Map(tree.data.fills);
  const cell = (column: string) => values.cell(readings.name(column));
  const number = (column: string) => values.number(cell(column), readings.number(column));

  function unfilled(feature: Feature): string {
    const { name, type, recipe } = feature;
    if (recipe?.kind === 'bin') return values.bin(number(recipe.column), recipe);
    if (recipe?.kind === 'has-value') {
      const { column } = recipe;
      return values.hasValue(values.category(cell(column), readings.category(column)));
    }
    const result =
      recipe && values.calculate(recipe.kind, number(recipe.left), number(recipe.right));
    if (type === 'numeric') return result ?? number(name);
    // No test lists a marker, so it is routed as missing already, and only a fill must know it.
    const { markers, aliases } = readings.category(name, feature);
    const reading = { markers: fills.has(name) ? markers : [], aliases };
    return values.category(result ?? cell(name), reading);
  }

  const expressions = askedFeatures(tree, schema.features).map((feature): [string, string] => {
    const [value, fill] = [unfilled(feature), fills.get(feature.name)];
    return [feature.name, fill === undefined ? value : values.fill(value, fill)];
  });
  return { expressions, notices: readings.notices };
}
