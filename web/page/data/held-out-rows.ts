import { defined } from '../../core/defined.ts';
import type { Settings } from '../../core/settings/definitions.ts';

/** The settings with each held-out row where `rowOf` puts it. */
export function withRowsMoved(
  settings: Partial<Settings>,
  rowOf: (row: number) => number | undefined,
): Partial<Settings> {
  const each = settings.classCounts?.length || 1;
  const moved = (rows?: number[] | null) => {
    const left = rows?.flatMap((number) => {
      const row = rowOf(Math.floor((number - 1) / each));
      return row === undefined ? [] : row * each + ((number - 1) % each) + 1;
    });
    return left?.length ? left : undefined;
  };
  const { validationRows, testRows } = settings;
  const all = { ...settings, validationRows: moved(validationRows), testRows: moved(testRows) };
  return defined(all);
}
