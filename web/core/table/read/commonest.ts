/** Among equally common values, the last to get there. */
export function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  let best = values[0] ?? 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.get(value)! >= counts.get(best)!) best = value;
  }
  return best;
}
