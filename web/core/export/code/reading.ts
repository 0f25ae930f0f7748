// What generated code must do to a cell before the tree can test it. A cell may arrive typed, or as
// the text that the table had.
import { textAt } from '../../table/cells.ts';
import type { Column, Feature, Schema, Table } from '../../table/types.ts';
import { numbersOf, parseCell } from '../../table/values/convert.ts';
import { parseDate } from '../../table/values/dates.ts';
import { isCode } from '../../table/values/numbers.ts';
import { type Notice, notice } from '../../text/notice.ts';
import {
  datePartsOf,
  ISO_DATE,
  type NumberReading,
  numberRewrites,
  type Rewrite,
  readAsCode,
} from './numbers.ts';

export interface CategoryReading {
  markers: string[];
  /** What a typed column makes of a level, such as `1.0` of `1`. */
  aliases: Rewrite[];
}

/** Later rows may use these, though the training rows did not. */
const USUAL_MARKERS = ['', '?', 'N/A', '#N/A', 'NULL', 'NaN'];

/** Plans the reading of a schema's columns, by their habits in the table if that is at hand. */
export class Readings {
  private readonly unread = new Map<string, Notice>();

  constructor(
    private readonly schema: Schema,
    private readonly table: Table | undefined,
  ) {}

  /** One for each column, of those asked for, with cells that the code would read differently. */
  get notices(): Notice[] {
    return [...this.unread.values()];
  }

  number(name: string, date = false): NumberReading {
    const { spellings, conventions } = this.schema;
    const samples = spellings?.find(([column]) => column === name)?.[1] ?? [];
    const column = this.column(name);
    const order = column?.format.dateOrder ?? conventions?.dateOrder ?? 'day-first';
    const dated = date || samples.some((text) => parseDate(text, order) > 0);
    const decimal = column?.format.decimal ?? conventions?.decimal ?? '.';
    const reading = {
      rewrites: dated ? ISO_DATE : numberRewrites(samples, decimal),
      markers: this.markers(name).map(Number).filter(Number.isFinite),
      dateParts: dated ? datePartsOf(samples, order) : undefined,
    };
    const format = { decimal, dateOrder: dated ? order : undefined };
    const misread = samples.find((text) => readAsCode(text, reading) !== parseCell(text, format));
    if (column) this.verify(column, reading);
    else if (misread) this.unread.set(name, notice('codeCannotRead', name, misread));
    return reading;
  }

  category(name: string, levels: Feature['levels'] = []): CategoryReading {
    const taken = new Set(levels);
    const aliases = new Map(
      levels.flatMap((level) => spellings(level, levels).map((other): Rewrite => [other, level])),
    );
    return {
      markers: [...new Set([...USUAL_MARKERS, ...this.markers(name)])].filter(
        (marker) => !taken.has(marker),
      ),
      aliases: [...aliases].filter(([other]) => !taken.has(other)),
    };
  }

  private column(name: string): Column | undefined {
    return this.table?.columns.find((column) => column.name === name);
  }

  private markers(name: string): string[] {
    const own = this.column(name)?.format.missingMarkers ?? [];
    return [...new Set([...own, ...(this.schema.conventions?.missingMarkers ?? [])])];
  }

  private verify(column: Column, reading: NumberReading): void {
    const { name, cells, format } = column;
    const plain = format.decimal === '.' && !format.dateOrder;
    let count = 0;
    let example = '';
    numbersOf(column).forEach((value, row) => {
      if (plain && cells.codes[row]! < 0) return;
      const text = textAt(cells, row);
      if (Object.is(readAsCode(text, reading), value)) return;
      count++;
      example ||= text;
    });
    if (count > 0) this.unread.set(name, notice('codeCannotRead', name, example, count));
  }
}

/** Pandas and DuckDB take a column of nothing but such words for truth values; SQLite has 1 and 0. */
const TRUTHS = [
  { word: /^(true|yes|t)$/i, spellings: ['true', 'True', '1'] },
  { word: /^(false|no|f)$/i, spellings: ['false', 'False', '0'] },
];
const truthOf = (level: string) => TRUTHS.find(({ word }) => word.test(level));

function spellings(level: string, levels: string[]): string[] {
  if (levels.every(truthOf)) return truthOf(level)!.spellings;
  const number = Number(level);
  if (!Number.isFinite(number) || isCode(level)) return [];
  return Number.isInteger(number) ? [String(number), number.toFixed(1)] : [String(number)];
}
