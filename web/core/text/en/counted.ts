/** `1 row`, `1,200 rows`, `2.5 rows`. */
export function counted(count: number | string, one: string, many = `${one}s`): string {
  // The first use of a locale costs a command 15 ms.
  const figure = Number.isInteger(count)
    ? String(count).replace(/\B(?=(\d{3})+$)/g, ',')
    : count.toLocaleString('en');
  return `${figure} ${Number(count) === 1 ? one : many}`;
}
