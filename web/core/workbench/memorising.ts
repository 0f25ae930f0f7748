import { valuesOf } from '../table/kept.ts';
import { numbersAsLabels } from '../table/labels.ts';
import { memoLatest } from '../table/memo.ts';
import type { Column, ColumnRole, ColumnType, Prepared } from '../table/types.ts';
import { categoriesOf } from '../table/values/convert.ts';
import type { Workbench } from './workbench.ts';

const memorises = memoLatest(
  (
    column: Column,
    type: ColumnType,
    workbench: Workbench,
    target: Prepared['target'],
    classes?: number,
  ) => {
    const asLabels = type === 'numeric' && numbersAsLabels(column);
    if (type === 'numeric' && !asLabels) return false;
    const levels = type === 'numeric' ? undefined : categoriesOf(column).levels.length;
    return workbench.memorises(
      { values: valuesOf(column, type), levels },
      { values: target, levels: classes },
      asLabels === 'shaped',
    );
  },
);

/**
 * The table's columns, in use or not, that only memorise rows (engine/assess/memorising.hpp). One
 * that is left out for a reason of its own is not tested, nor is a table of counted rows.
 */
export function memorisingColumns(workbench: Workbench, prepared: Prepared): ColumnRole[] {
  const { table, columns, target, schema, weights } = prepared;
  if (weights) return [];
  return columns.filter(({ role, type, reason }, at) => {
    const column = table.columns[at];
    if (!column || reason || role === 'target') return false;
    return memorises(column, type, workbench, target, schema.classes?.length);
  });
}

/** The names of those that a tree would be grown on. */
export const memorisingFeatures = (workbench: Workbench, prepared: Prepared) =>
  memorisingColumns(workbench, prepared).flatMap(({ name, role }) =>
    role === 'feature' ? name : [],
  );
