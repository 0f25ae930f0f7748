import type { Prepared } from '../table/types.ts';
import { formatDate } from '../wording/dates.ts';
import { predictionText } from '../wording/labels.ts';
import { formatWeight } from '../wording/numbers.ts';
import type { Grid } from './blocks.ts';

const MISSING = '–';

/** Some rows, as a book would print them. */
export function rowsGrid(
  { schema, features, target, weights, columns }: Prepared,
  rows: Uint32Array,
): Grid {
  const cells = (row: number) =>
    schema.features.map(({ type, levels, date }, at) => {
      const value = features[at]![row]!;
      if (type === 'categorical') return levels[value] ?? MISSING;
      return Number.isNaN(value) ? MISSING : date ? formatDate(value) : `${value}`;
    });
  const counts = columns.flatMap(({ name, role }) => (role === 'weight' ? name : []));
  return {
    kind: 'grid',
    head: ['#', ...schema.features.map(({ name }) => name), schema.target, ...counts],
    rows: Array.from(rows, (row) => [
      `${row + 1}`,
      ...cells(row),
      predictionText(schema, target[row]!),
      ...(weights ? [formatWeight(weights[row]!)] : []),
    ]),
  };
}
