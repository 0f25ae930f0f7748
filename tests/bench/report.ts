export const count = (value: number) => Math.round(value).toLocaleString('en');
export const ms = (value: number) => `${value < 10 ? value.toFixed(1) : count(value)} ms`;
export const times = (ratio: number) => `${ratio.toFixed(1)}×`;
export const megabytes = (bytes: number) => `${count(bytes / 1e6)} MB`;

/** Marks a figure that misses its limit, and fails the run. */
export function judged(figure: string, met: boolean) {
  if (met) return figure;
  process.exitCode = 1;
  return `${figure} MISSED`;
}

export const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
