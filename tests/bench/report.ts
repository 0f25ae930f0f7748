export const count = (value: number) => Math.round(value).toLocaleString('en');
export const ms = (value: number) => `${value < 10 ? value.toFixed(1) : count(value)} ms`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;
export const megabytes = (bytes: number) => `${count(bytes / 1e6)} MB`;

/** Marks a figure that misses its limit, and fails the run. */
export function judged(figure: string, met: boolean) {
  if (met) return figure;
  process.exitCode = 1;
  return `${figure} MISSED`;
}

/** Two cells: a ratio, judged by the first of its goals, and those goals. */
export const against = (ratio: number, goals: number[] = []) => [
  judged(times(ratio), ratio >= (goals[0] ?? 0)),
  goals.map((goal) => `${goal}×`).join(' / '),
];

export const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
