/** `1 row`, `1,200 rows` */
export const count = (number: number | string, one: string, many = `${one}s`) =>
  `${number.toLocaleString('en')} ${Number(number) === 1 ? one : many}`;
