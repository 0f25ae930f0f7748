/** Lengths as a style: Preact adds no unit to a number. */
export function px(lengths: Record<string, number>, prefix = '') {
  return Object.fromEntries(
    Object.entries(lengths).map(([name, length]) => [prefix + name, `${length}px`]),
  );
}
