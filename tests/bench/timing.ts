/** Every program, ours too, fits this often, or until it has used this much time. The least counts. */
export const REPEATS = 20;
export const BUDGET_MS = 10_000;

/** Processor time, which a busy machine disturbs less than it does the clock. */
export async function cpuMs(work: () => Promise<unknown>) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export async function least(measure: () => Promise<number>) {
  const times = [];
  let spent = 0;
  while (times.length < REPEATS && spent < BUDGET_MS) {
    times.push(await measure());
    spent += times.at(-1);
  }
  return Math.min(...times);
}
