// Tests on a table's columns, as a database types them.
import type { Feature } from '../../table/types.ts';
import { aliasesOf } from '../../table/values/aliases.ts';
import { isCode } from '../../table/values/numbers.ts';
import type { Bound } from '../../wording/conditions.ts';
import type { Readings } from '../code/reading.ts';
import { type Database, databases } from './databases.ts';
import type { Dialect } from './dialects.ts';
import { momentOf, zonesIn } from './moments.ts';
import { columnName } from './names.ts';

/** Single precision holds no more digits than these. */
const SINGLE_DIGITS = 7;

export type Side = 'upper' | 'lower';

export interface NumberColumn {
  value: string;
  /** For arithmetic, which must not be done in whole numbers or decimals. */
  double: string;
  /** Whether it is within a bound. */
  within(bound: Bound, side: Side): string;
}

export interface CategoryColumn {
  value: string;
  /** The texts that stand for a level. */
  spellings(level: string): string[];
}

const sign = (side: Side, inclusive: boolean) =>
  (side === 'upper' ? '<' : '>') + (inclusive ? '=' : '');

export function satisfies(value: number, { threshold, inclusive }: Bound, side: Side): boolean {
  if (value === threshold) return inclusive;
  return value < threshold === (side === 'upper');
}

/** What a collation that ignores case, accents and width leaves of a text. */
const loosely = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const isNumeral = (text: string) => Number.isFinite(Number(text)) && !isCode(text);

export class TypedColumns {
  readonly database: Database;
  /** What the header must explain. */
  readonly caveats = new Set<'single' | 'zone'>();

  constructor(
    private readonly dialect: Dialect,
    private readonly readings: Readings,
    private readonly exactNames: boolean,
  ) {
    this.database = databases[dialect];
  }

  /** A value that the query itself has worked out. */
  computed(value: string): NumberColumn {
    const within = ({ threshold, inclusive }: Bound, side: Side) =>
      `${value} ${sign(side, inclusive)} ${this.database.number(threshold)}`;
    return { value, double: value, within };
  }

  number(name: string): NumberColumn {
    const { database } = this;
    const { dated, time, markers } = this.readings.habits(name);
    if (dated) return this.date(name, time);
    const value = markers
      .map(Number)
      .filter(Number.isFinite)
      .reduce((rest, marker) => `NULLIF(${rest}, ${database.number(marker)})`, this.cell(name));
    return {
      value,
      double: database.asDouble(value),
      within: (bound, side) => this.within(value, bound, side),
    };
  }

  /** `nulls`: an empty cell, or a marker, must be NULL and not just a value that no test lists. */
  category(name: string, feature: Feature | undefined, nulls: boolean): CategoryColumn {
    const { database } = this;
    const { levels = [] } = feature ?? {};
    const { padded, markers } = this.readings.habits(name);
    const aliases = feature ? this.aliases(feature) : new Map<string, string[]>();
    const numerals = levels.length > 0 && levels.every(isNumeral);
    const blanks = nulls ? ['', ...markers].filter((marker) => !levels.includes(marker)) : [];

    let value = this.cell(name);
    if (padded || nulls || aliases.size > 0 || (numerals && database.strict)) {
      value = database.asText(value);
    }
    if (padded) value = `TRIM(${value})`;
    for (const blank of blanks) value = `NULLIF(${value}, ${database.text(blank)})`;
    const hasTwins = new Set(levels.map(loosely)).size < levels.length;
    if (feature && !numerals && (database.ignoresCase || hasTwins)) {
      value = database.exactText?.(value) ?? value;
    }
    return { value, spellings: (level) => [level, ...(aliases.get(level) ?? [])] };
  }

  private cell(column: string): string {
    const { heading, twins } = this.readings.name(column);
    const name = this.exactNames || this.database.keepsBlanks ? heading : column;
    const clashes = twins.some((twin) => twin.toLowerCase() === name.toLowerCase());
    return `t.${columnName(this.database, name, this.exactNames || clashes)}`;
  }

  /** A column of yes and no may have become one of truth values, which print in one way only. */
  private aliases(feature: Feature): Map<string, string[]> {
    const byLevel = new Map<string, string[]>();
    for (const [alias, level] of aliasesOf(feature)) {
      const ofTruth = /^(true|false|0|1)$/i.test(alias);
      const sameWord = alias.toLowerCase() === level.toLowerCase();
      if (ofTruth && !sameWord && !this.database.truths.includes(alias)) continue;
      byLevel.set(level, [...(byLevel.get(level) ?? []), alias]);
    }
    return byLevel;
  }

  /** In single precision 0.3 is a little over 0.3, yet must go where 0.3 does. */
  private within(value: string, bound: Bound, side: Side): string {
    const { database } = this;
    const plain = this.computed(value).within(bound, side);
    const decimal = Number(bound.threshold.toPrecision(SINGLE_DIGITS));
    const single = Math.fround(decimal);
    const wanted = satisfies(decimal, bound, side);
    const isShort = Math.abs(decimal - bound.threshold) <= 1e-14 * Math.abs(decimal);
    const isRounded = database.roundsDecimals && !database.number(bound.threshold).includes('e');
    const isHeld = Number(single.toPrecision(SINGLE_DIGITS)) === decimal && single !== decimal;
    if (!database.asSingle || !isShort || !isHeld || isRounded) return plain;
    if (satisfies(single, bound, side) === wanted) return plain;
    this.caveats.add('single');
    const stored = database.asSingle(database.number(decimal));
    return wanted ? `(${plain} OR ${value} = ${stored})` : `${plain} AND ${value} <> ${stored}`;
  }

  private date(name: string, time: boolean): NumberColumn {
    const { database } = this;
    const { samples, words } = this.readings.habits(name);
    const value =
      this.dialect === 'sqlite' ? sqliteMoment(this.cell(name), samples, time) : this.cell(name);
    const zones = zonesIn(words ?? samples);
    // A saved tree's samples have lost their digits.
    const zone =
      database.zones && zones.length === 1 && (words || zones[0] === '+00:00') && zones[0];
    if (!zone && !time && this.dialect !== 'sqlite' && samples.some((text) => text.includes(':'))) {
      this.caveats.add('zone');
    }
    const within = (bound: Bound, side: Side) => {
      const { text, kind, isBelow } = momentOf(bound, time);
      const clock = kind === 'DATE' ? ' 00:00:00' : '';
      const moment = zone ? `'${text}${clock}${zone}'` : database.moment(text, kind);
      return `${value} ${sign(side, isBelow === (side === 'upper'))} ${moment}`;
    };
    return { value, double: database.asDouble(database.dateDigits(value, time)), within };
  }
}

/** SQLite keeps a date as its text. The tree goes by the clock as written, whatever its zone. */
function sqliteMoment(cell: string, samples: string[], time: boolean): string {
  if (time) return `COALESCE(time(${cell}), time('0' || ${cell}))`;
  if (!samples.some((text) => text.includes(':'))) return `datetime(${cell})`;
  const paddedHour = `substr(${cell}, 1, 11) || '0' || substr(${cell}, 12, 7)`;
  return `COALESCE(datetime(substr(${cell}, 1, 19)), datetime(${paddedHour}))`;
}
