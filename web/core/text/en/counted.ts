/** `1 row`, `1,200 rows`, `2.5 rows`. */
export function counted(count: number | string, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${Number(count) === 1 ? one : many}`;
}
