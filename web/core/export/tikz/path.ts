export const number = (value: number) => String(+value.toFixed(2));
export const point = (x: number, y: number) => `(${number(x)},${number(y)})`;

/** SVG path data, in the commands that our pictures use. Its only arcs are halves of circles. */
export function tikzPath(data: string): string {
  let [x, y] = [0, 0];
  const steps: string[] = [];
  const lineTo = (toX: number, toY: number) => {
    if (toX !== x || toY !== y) steps.push(`-- ${point(toX, toY)}`);
    [x, y] = [toX, toY];
  };
  for (const [, command, given] of data.matchAll(/([MLQAhvZ])([^MLQAhvZ]*)/g)) {
    const values = given!.trim().split(/[ ,]/).map(Number);
    const [a = 0, b = 0, c = 0, d = 0] = values;
    if (command === 'L') lineTo(a, b);
    else if (command === 'h') lineTo(x + a, y);
    else if (command === 'v') lineTo(x, y + a);
    else if (command === 'Z') steps.push('-- cycle');
    else if (command === 'M') {
      [x, y] = [a, b];
      steps.push(point(x, y));
    } else if (command === 'Q') {
      const toward = (fromX: number, fromY: number) =>
        point((fromX + 2 * a) / 3, (fromY + 2 * b) / 3);
      steps.push(`.. controls ${toward(x, y)} and ${toward(c, d)} .. ${point(c, d)}`);
      [x, y] = [c, d];
    } else {
      const start = values.at(-2)! < x ? 0 : 180;
      steps.push(`arc (${start}:${start + 180}:${number(a)})`);
      [x, y] = values.slice(-2) as [number, number];
    }
  }
  // TeX reads a line at a time, into a buffer of fixed size.
  return steps.map((step, at) => (at > 0 && at % 40 === 0 ? `\n${step}` : step)).join(' ');
}
