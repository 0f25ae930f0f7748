import Papa from 'papaparse';
import { refuse } from '../text/notice.ts';
import { cellsFrom, textAt } from './cells.ts';
import { editionOf } from './resolved.ts';
import type { Column, Conventions, ReadOptions, Table } from './types.ts';
import { inferColumns } from './values/infer.ts';

export function columnNamed(columns: Column[], name: string): Column {
  const found = columns.find((column) => column.name === name);
  return (
    found ??
    refuse(
      'unknownColumn',
      name,
      columns.map((column) => column.name),
    )
  );
}

/** A cell as it was written, but for blanks around it. `column` is a name or an index. */
export function cellText(table: Table, row: number, column: string | number): string {
  const { cells } =
    typeof column === 'number' ? table.columns[column]! : columnNamed(table.columns, column);
  return textAt(cells, row);
}

/** A table from cells that need no finding: a form's fields, or drawn points. */
export function tableOf(
  names: string[],
  rows: string[][],
  name = '',
  given: Conventions = {},
): Table {
  const named = names.map((name, at) => ({
    name,
    cells: cellsFrom(rows.length, (row) => rows[row]![at] ?? ''),
  }));
  const reading = { format: 'text', header: true, ...given } as const;
  return { name, rowCount: rows.length, columns: inferColumns(named, given), reading, notices: [] };
}

/** The table with nothing around it: `text`, reopened with `reading`, gives the same columns again. */
export function tableText(table: Table): { text: string; reading: ReadOptions } {
  const { missingMarkers, decimal, dateOrder } = table.reading;
  const separator = table.reading.separator === ';' ? ';' : ',';
  const rows = Array.from({ length: table.rowCount }, (_, row) =>
    table.columns.map(({ cells }) => textAt(cells, row)),
  );
  const bounded = table.columns.some(({ format }) => format.bounds);
  const edition = editionOf({ ...table, newRules: bounded });
  const names = table.columns.map(({ name }) => name);
  return {
    text: Papa.unparse([names, ...rows], { delimiter: separator, newline: '\n' }),
    reading: {
      separator,
      header: true,
      ...(edition && { edition }),
      ...(missingMarkers && { missingMarkers }),
      ...(decimal && { decimal }),
      ...(dateOrder && { dateOrder }),
    },
  };
}
