// Flags for the settings, derived from their definitions, and for how a table is read.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { applies } from '../core/settings/applies.ts';
import { checkSettings, flagOf } from '../core/settings/check.ts';
import { parseClassWeight } from '../core/settings/class-weight.ts';
import {
  type Definition,
  definitions,
  type Settings,
  settingNames,
} from '../core/settings/definitions.ts';
import { parseRowList } from '../core/settings/held-out.ts';
import { limits } from '../core/table/limits.ts';
import type { ReadOptions, Table } from '../core/table/types.ts';
import { categoriesOf } from '../core/table/values/convert.ts';
import { type Notice, notice, refuse } from '../core/text/notice.ts';
import { texts, words } from './terminal.ts';

const COMMA = /[,，]/;

export function withOptions(command: Command, options: Option[]): Command {
  for (const option of options) command.addOption(option);
  return command;
}

export const outOption = () => new Option('--out <file>', words.out);

export const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
    throw new InvalidArgumentError(`${least}–${most}`);
  return Number(text);
};

/** Splits at commas, but for those that are part of a known name. */
function nameList(lists: string[], names: string[]): string[] {
  const known = new Set(names);
  return lists.flatMap((list) => {
    // Names and commas by turns.
    const pieces = list.split(new RegExp(`(${COMMA.source})`));
    const names: string[] = [];
    for (let start = 0; start < pieces.length; ) {
      const nameTo = (end: number) =>
        pieces
          .slice(start, end + 1)
          .join('')
          .trim();
      const longest = pieces.findLastIndex(
        (_, end) => end > start && end % 2 === 0 && known.has(nameTo(end)),
      );
      const end = Math.max(start, longest);
      names.push(nameTo(end));
      start = end + 2;
    }
    return names.filter(Boolean);
  });
}

export const columnList = (lists: string[], table: Table) =>
  nameList(
    lists,
    table.columns.map(({ name }) => name),
  );

/** From `COLUMN=low,mid,high`. A column's name, and its values, may have an = in them. */
function orders(flags: string[], table?: Table) {
  const entries = flags.map((flag) => {
    const named = table?.columns.filter(({ name }) => flag.startsWith(`${name}=`)) ?? [];
    const [column] = named.sort((a, b) => b.name.length - a.name.length);
    const end = column?.name.length ?? flag.indexOf('=');
    if (end < 1) refuse('settingNotOrders', flag);
    // Without the table, there is no telling where its values end.
    const values = column ? nameList([flag.slice(end + 1)], categoriesOf(column).levels) : [];
    return [flag.slice(0, end), values];
  });
  return Object.fromEntries(entries);
}

/** Text that is no number is left as it is, for `checkSettings` to quote. */
function number(text: string): number | string | null {
  if (text === 'none') return null;
  return text.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;
}

const PLACEHOLDERS: Partial<Record<Definition['kind'], string>> = {
  orders: 'column=values',
  costs: 'class=cost',
  draw: 'number|sqrt|all',
};

export function settingOptions(): Option[] {
  return settingNames.flatMap((name) => {
    const definition: Definition = definitions[name];
    const values = definition.kind === 'choice' ? ` (${definition.values.join(', ')})` : '';
    const heading = `${texts.settings.groups[definition.group]}:`;
    if (name === 'oneSe')
      return new Option(flagOf(name), texts.settings[name].help).helpGroup(heading);
    const option = new Option(
      `${flagOf(name)} <${PLACEHOLDERS[definition.kind] ?? definition.kind}>`,
      texts.settings[name].help + values,
    ).helpGroup(heading);
    if (['columns', 'orders', 'costs'].includes(definition.kind)) option.argParser(repeatable);
    if (name !== 'raising') return option;
    return [option, new Option('--no-raising', words.noRaising).helpGroup(heading)];
  });
}

/** Without the table, lists of columns stay unsplit; that is enough to check the rest early. */
export function settingsFrom(flags: Record<string, unknown>, table?: Table): Partial<Settings> {
  const given = settingNames.filter((name) => flags[name] !== undefined);
  const parse = ({ kind }: Definition, value: unknown) => {
    if (kind === 'number' || kind === 'draw') return number(value as string);
    if (kind === 'orders') return orders(value as string[], table);
    if (kind === 'costs') return parseClassWeight(value as string[]);
    if (kind === 'rows') return parseRowList(value as string);
    if (kind === 'columns' && table) return columnList(value as string[], table);
    return value;
  };
  return checkSettings(
    Object.fromEntries(given.map((name) => [name, parse(definitions[name], flags[name])])),
  );
}

/** Such as `--confidence` without `--prune error-based`. The page hides these controls instead. */
export function idleFlags(given: Partial<Settings>, resolved: Settings): Notice[] {
  const idle = settingNames.filter((name) => name in given && !applies(name, resolved));
  const bothCosts = given.alpha != null && given.cp != null && applies('alpha', resolved);
  return [
    ...(idle.length > 0 ? [notice('idleFlags', idle.map(flagOf))] : []),
    ...(bothCosts ? [notice('alphaBeatsCp')] : []),
  ];
}

export interface ReadingFlags extends Omit<ReadOptions, 'header' | 'missingMarkers'> {
  header?: 'on' | 'off';
  missingMarkers?: string;
}

export const readingOptions = () =>
  [
    new Option('--encoding <name>', words.encoding),
    new Option('--separator <character>', words.separator),
    new Option('--header <choice>', words.header).choices(['on', 'off']),
    new Option('--header-line <line>', words.headerLine).argParser(wholeNumber(1, limits.rows)),
    new Option('--first-line <line>', words.firstLine).argParser(wholeNumber(1, limits.rows)),
    new Option('--skip-last <rows>', words.skipLast).argParser(wholeNumber(0, limits.rows)),
    new Option('--sheet <name>', words.sheet),
    new Option('--missing-markers <texts>', words.missingMarkers),
    new Option('--decimal <mark>', words.decimal).choices(['.', ',']),
    new Option('--date-order <choice>', words.dateOrder).choices(['day-first', 'month-first']),
  ].map((option) => option.helpGroup(`${words.reading}:`));

export function readingFrom(flags: ReadingFlags): ReadOptions {
  const { encoding, separator, header, sheet, missingMarkers, decimal, dateOrder } = flags;
  return {
    encoding,
    separator: separator === 'tab' || separator === '\\t' ? '\t' : separator,
    header: header && header === 'on',
    sheet,
    missingMarkers: missingMarkers?.split(',').filter(Boolean),
    decimal,
    dateOrder,
    headerLine: flags.headerLine,
    firstLine: flags.firstLine,
    skipLast: flags.skipLast,
  };
}
