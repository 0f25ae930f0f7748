// What generated code must do to a cell before the tree can test it. A cell may arrive typed, or as
// the text that the table had.
import { textAt } from '../../table/cells.ts';
import { folded, inputsOf } from '../../table/schema.ts';
import type { Column, Feature, Schema, Table } from '../../table/types.ts';
import { aliasesOf } from '../../table/values/aliases.ts';
import { numbersOf, parseCell } from '../../table/values/convert.ts';
import { parseDate } from '../../table/values/dates.ts';
import { isCode } from '../../table/values/numbers.ts';
import { parseTime } from '../../table/values/times.ts';
import { type Notice, notice } from '../../text/notice.ts';
import {
  datePartsOf,
  ISO_DATE,
  type NumberReading,
  numberRewrites,
  type Rewrite,
  readAsCode,
  TIME_PARTS,
} from './numbers.ts';

export interface CategoryReading {
  markers: string[];
  /** What a typed column makes of a level, such as `1.0` of `1`. */
  aliases: Rewrite[];
}

export interface ColumnName {
  /** As the file's header has it. */
  heading: string;
  /** Other columns whose names differ from it only in case or spacing. */
  twins: string[];
}

/** How the training table wrote a column. */
export interface Habits {
  /** Of numbers or dates that are not plain, with every digit made a 1. */
  samples: string[];
  /** Its own texts, if the table is at hand. */
  words?: string[];
  /** Known only if the table is at hand. */
  decimalCommas: boolean;
  markers: string[];
  dated: boolean;
  time: boolean;
  padded: boolean;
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

  name(column: string): ColumnName {
    const { target, features, headings } = this.schema;
    const names = new Set([target, ...features.flatMap(inputsOf)]);
    return {
      heading: headings?.find(([name]) => name === column)?.[1] ?? column,
      twins: [...names].filter((name) => name !== column && folded(name) === folded(column)),
    };
  }

  habits(name: string): Habits {
    const { spellings, features, padded = [] } = this.schema;
    const samples = spellings?.find(([column]) => column === name)?.[1] ?? [];
    const feature = features.find((each) => each.name === name);
    const time = Boolean(feature?.time) || samples.some((text) => parseTime(text) >= 0);
    const { cells, format } = this.column(name) ?? {};
    return {
      samples,
      words: cells?.words,
      decimalCommas: cells?.mark === ',' && format?.decimal === ',',
      markers: this.markers(name),
      dated:
        time || Boolean(feature?.date) || samples.some((text) => parseDate(text, 'day-first') > 0),
      time,
      padded: padded.includes(name),
    };
  }

  number(name: string): NumberReading {
    const { conventions } = this.schema;
    const { samples, markers, dated, time } = this.habits(name);
    const column = this.column(name);
    const order = column?.format.dateOrder ?? conventions?.dateOrder ?? 'day-first';
    const decimal = column?.format.decimal ?? conventions?.decimal ?? '.';
    const reading = {
      rewrites: time ? [] : dated ? ISO_DATE : numberRewrites(samples, decimal),
      markers: markers.map(Number).filter(Number.isFinite),
      dated,
      dateParts: time ? TIME_PARTS : dated ? datePartsOf(samples, order) : undefined,
    };
    const format = {
      decimal,
      dateOrder: dated ? order : undefined,
      time: time || undefined,
      bounds: true,
    } as const;
    const misread = samples.find((text) => readAsCode(text, reading) !== parseCell(text, format));
    if (column) this.verify(column, reading);
    else if (misread) this.unread.set(name, notice('codeCannotRead', name, misread));
    return reading;
  }

  category(name: string, feature?: Feature): CategoryReading {
    const { levels = [] } = feature ?? {};
    const taken = new Set(levels);
    const aliases = new Map([
      ...levels.flatMap((level) => numerals(level).map((other): Rewrite => [other, level])),
      ...(feature ? aliasesOf(feature) : []),
    ]);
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
    const plain = format.decimal === '.' && cells.mark !== ',' && !format.dateOrder;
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

/** What a column of numbers makes of a level. */
function numerals(level: string): string[] {
  const number = Number(level);
  if (!Number.isFinite(number) || isCode(level)) return [];
  return Number.isInteger(number) ? [String(number), number.toFixed(1)] : [String(number)];
}
