// The one place that decides a document's version. Whatever version 1 has no room for is an
// addition, and a document with any is version 2, so a new field or value needs nothing here.
import { refuse } from '../text/notice.ts';
import { type Fields, fits, type Layout } from './layout.ts';
import { content } from './version-1.ts';

export const NEWEST_VERSION = 2;

export type Place = (string | number)[];
export type Addition = [place: Place, value: unknown];

/** A new field that holds one of these says nothing, and is left out. */
const isEmpty = (value: unknown) =>
  value === undefined ||
  (value instanceof Object && !(value instanceof Blob) && Object.values(value).every(isUndefined));
const isUndefined = (value: unknown) => value === undefined;

/** Holds the place of a value that rides as an addition. */
function blank(layout: Layout): unknown {
  switch (layout.type) {
    case 'optional':
      return undefined;
    case 'nullable':
      return null;
    case 'literal':
      return layout.literal;
    case 'picklist':
      return layout.options[0];
    case 'union':
    case 'variant':
      return blank(layout.options[0]!);
    case 'tuple':
      return layout.items.map(blank);
    case 'object':
      return Object.fromEntries(
        Object.entries(layout.entries).map(([name, field]) => [name, blank(field)]),
      );
    case 'string':
      return layout.among?.[0] ?? '';
    default:
      return { number: 0, boolean: false, array: [], custom: {}, blob: new Blob() }[layout.type];
  }
}

/** Parts a document into what version 1 can hold, in the same order, and the rest. */
export function divide<Document extends object>(layout: Fields, document: Document) {
  const additions: Addition[] = [];
  const place: Place = [];

  function within(key: string | number, inner: Layout, value: unknown): unknown {
    place.push(key);
    const part = knownPart(inner, value);
    place.pop();
    return part;
  }

  function knownFields({ entries, skippable, implies }: Fields, value: object): object {
    const known: Record<string, unknown> = {};
    const later: Addition[] = [];
    for (const [name, field] of Object.entries(value)) {
      if (Object.hasOwn(entries, name)) known[name] = within(name, entries[name]!, field);
      else if (skippable?.includes(name)) known[name] = field;
      else if (!isEmpty(field)) later.push([[...place, name], field]);
    }
    if (later.length > 0 && !implies?.(known, value)) additions.push(...later);
    return known;
  }

  function knownPart(part: Layout, value: unknown): unknown {
    if (!fits(part, value)) {
      additions.push([[...place], value]);
      return blank(part);
    }
    if (!(value instanceof Object)) return value;
    switch (part.type) {
      case 'optional':
      case 'nullable':
        return knownPart(part.wrapped, value);
      case 'union':
      case 'variant':
        return knownPart(part.options.find((option) => fits(option, value))!, value);
      case 'array':
        return (value as unknown[]).map((item, at) => within(at, part.item, item));
      case 'tuple':
        return part.items.map((item, at) => within(at, item, (value as unknown[])[at]));
      case 'object':
        return knownFields(part, value);
      default:
        return value;
    }
  }

  const known = knownFields(layout, document) as Document;
  return { known, additions, version: additions.length > 0 ? NEWEST_VERSION : 1 };
}

/**
 * A document as it is to be stored, with its version. Version 1 refuses a setting that it does not
 * know, so it goes without the new ones, which are then at their defaults.
 */
export function versioned<Document extends object>(document: Document, layout = content) {
  const { known, version } = divide(layout, document);
  return { version, ...(version === 1 ? known : document) };
}

export function checkVersion(version: unknown): void {
  if (typeof version === 'number' && version > NEWEST_VERSION) refuse('savedNewer');
  if (version !== 1 && version !== NEWEST_VERSION) refuse('savedField', 'version');
}
