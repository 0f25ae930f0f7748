import { refuse } from '../../text/notice.ts';
import type { Database } from './databases.ts';

/** A name that a table can have been given without quotes. */
const isSimple = (name: string) => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name);

type Naming = Pick<Database, 'quote' | 'fold' | 'bareNames'>;

/** To follow a table's name and a dot. */
export function columnName({ quote, fold, bareNames }: Naming, name: string, exact: boolean) {
  // MySQL takes `_utf8` for a character set, and has no letters beyond the basic plane.
  const bare = bareNames && isSimple(name) && !/^_|[\u{10000}-\u{10ffff}]/u.test(name);
  return bare && (!exact || !fold || fold(name) === name) ? name : quote(name);
}

const PART =
  /\s*(?:"((?:[^"]|"")+)"|`([^`]+)`|\[([^\]]+)\]|([^."`[\]\s][^."`[\]]*?))\s*(\.(?!$)|$)/gy;

/** Every part is quoted, since a table may well be called `order` or `user`. */
export function tableName({ quote, fold }: Naming, given: string, exact = false): string {
  const parts = [...given.matchAll(PART)];
  if (parts.at(-1)?.[5] !== '' || /\p{Cc}/u.test(given)) refuse('badTableName', given);
  return parts
    .map(([, double, back, square, bare]) => {
      if (bare === undefined) return double?.replaceAll('""', '"') ?? back ?? square!;
      return fold && !exact && isSimple(bare) ? fold(bare) : bare;
    })
    .map(quote)
    .join('.');
}

/** `wanted`, lengthened until it is none of the names taken, which it then joins. SQL ignores case. */
export function freeName(wanted: string, prefix: string, taken: Set<string>): string {
  let name = wanted;
  while (taken.has(name.toLowerCase())) name = prefix + name;
  taken.add(name.toLowerCase());
  return name;
}
