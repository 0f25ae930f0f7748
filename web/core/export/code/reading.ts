// What generated code must do to a cell before the tree can test it. A cell may arrive typed, or as
// the text that the table had.
import { textAt } from '../../table/cells.ts';
import type { Column, Feature, Schema, Table } from '../../table/types.ts';
import { numbersOf } from '../../table/values/convert.ts';
import { isCode } from '../../table/values/numbers.ts';
import { type Notice, notice } from '../../text/notice.ts';

export type Rewrite = [from: string, to: string];

export interface NumberReading {
  /** Made in order, these turn the column's way of writing into a plain number. */
  rewrites: Rewrite[];
  /** Numbers that stand for "missing". So does any text that is not a number. */
  markers: number[];
}

export interface CategoryReading {
  markers: string[];
  /** What a typed column makes of a level, such as `1.0` of `1`. */
  aliases: Rewrite[];
}

/** Later rows may use these, though the training rows did not. */
const USUAL_MARKERS = ['', '?', 'N/A', '#N/A', 'NULL', 'NaN'];

const removed = (...marks: string[]) => marks.map((mark): Rewrite => [mark, '']);
const DATE: Rewrite[] = [...removed('-', ':'), [' ', '.'], ['T', '.']];
const DECORATIONS: Rewrite[] = [
  ...removed(' ', "'", '$', '¥', '￥', '€', '£', '元', ')'),
  ['(', '-'],
  ['−', '-'],
  // Moving the exponent gives the double that the table's reader gives; dividing would not.
  ['%', 'e-2'],
];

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
    const column = this.column(name);
    const decimal = column?.format.decimal ?? this.schema.conventions?.decimal;
    const words = column?.cells.words.filter((word) => /\d/.test(word)) ?? [];
    const used = ([mark]: Rewrite) => words.some((word) => word.includes(mark));
    const comma = decimal === ',' ? [[',', '.'] as Rewrite] : removed(',').filter(used);
    const rewrites =
      date || column?.format.dateOrder
        ? [...DATE, ...removed('/').filter(used)]
        : [...comma, ...DECORATIONS.filter(used)];
    const reading = { rewrites, markers: this.markers(name).map(Number).filter(Number.isFinite) };
    if (column) this.verify(column, reading);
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

  private verify(column: Column, { rewrites, markers }: NumberReading): void {
    const read = (cell: string) => {
      const text = rewrites.reduce((rest, [from, to]) => rest.replaceAll(from, to), cell);
      return /^[\d.e+-]+$/i.test(text) && !markers.includes(+text) ? +text : Number.NaN;
    };
    const { name, cells, format } = column;
    const plain = format.decimal === '.' && !format.dateOrder;
    let count = 0;
    let example = '';
    numbersOf(column).forEach((value, row) => {
      if (plain && cells.codes[row]! < 0) return;
      const text = textAt(cells, row);
      if (Object.is(read(text), value)) return;
      count++;
      example ||= text;
    });
    if (count > 0) this.unread.set(name, notice('codeCannotRead', name, example, count));
  }
}

/** Pandas and DuckDB take a column of nothing but such words for truth values. */
const TRUTHS = [
  { word: /^(true|yes|t)$/i, spellings: ['true', 'True'] },
  { word: /^(false|no|f)$/i, spellings: ['false', 'False'] },
];
const truthOf = (level: string) => TRUTHS.find(({ word }) => word.test(level));

function spellings(level: string, levels: string[]): string[] {
  if (levels.every(truthOf)) return truthOf(level)!.spellings;
  const number = Number(level);
  if (!Number.isFinite(number) || isCode(level)) return [];
  return Number.isInteger(number) ? [String(number), number.toFixed(1)] : [String(number)];
}
