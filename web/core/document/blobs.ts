import type { Place } from './version.ts';

/** Every file inside a value, which JSON cannot hold, with its place. */
export function blobsIn(value: unknown, place: Place = []): [Place, Blob][] {
  if (value instanceof Blob) return [[place, value]];
  if (!(value instanceof Object)) return [];
  return Object.entries(value).flatMap(([key, inner]) => blobsIn(inner, [...place, key]));
}
