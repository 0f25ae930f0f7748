// A released seed must give the same variants for ever, so this depends on no library, and uses
// only whole numbers.

/** Gives a whole number from 0 up to, but without, `limit`. */
export type Random = (limit: number) => number;

/** A counter, scrambled by MurmurHash3's finaliser. A seed has any number of streams. */
export function randomFrom(seed: number, stream = 0): Random {
  let state = scrambled(scrambled(seed) + stream);
  return (limit) => {
    state = (state + 0x9e3779b9) >>> 0;
    return scrambled(state) % limit;
  };
}

function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** So many different numbers below `limit`, in random order. */
export function distinct(random: Random, count: number, limit: number): number[] {
  const chosen = new Set<number>();
  while (chosen.size < count) chosen.add(random(limit));
  return [...chosen];
}
