/** A seeded source of chance (xorshift32), so that a failure can be replayed from its seed. */
export function randomSource(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const share = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32;
  };
  const between = (low: number, high: number) => low + Math.floor(share() * (high - low + 1));
  return {
    share,
    /** A whole number, either end included. */
    between,
    chance: (probability: number) => share() < probability,
    pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)],
    /** Roughly normal, with mean 0 and variance 1. */
    bell: () => 2 * (share() + share() + share() - 1.5),
  };
}

export const seeds = (count: number, first = 1) =>
  Array.from({ length: count }, (_, at) => first + at);
