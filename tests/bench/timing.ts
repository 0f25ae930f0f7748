import { min } from 'd3-array';

/** In one process every program, ours too, fits this often, or until it has used this much time. */
export const REPEATS = 20;
export const BUDGET_MS = 4_000;

/** A machine's speed drifts, so the sides take turns, this often or for this long. */
const TURNS = 5;
const TURNS_MS = 25_000;

/** Time on the clock, and processor time on all threads, which a busy machine disturbs less. */
export async function timed<Value>(work: () => Promise<Value>) {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  const value = await work();
  const { user, system } = process.cpuUsage(processor);
  return { value, ms: performance.now() - clock, cpuMs: (user + system) / 1000 };
}

/**
 * Gives every side the same number of turns. Of each, it gives back the last turn's figures, with the
 * least of every time: a field whose name ends in `Ms`, or `ms` itself.
 */
export async function inTurns(...sides: (() => object | Promise<object>)[]) {
  const turns = sides.map(() => []);
  const until = performance.now() + TURNS_MS;
  do {
    for (const [at, side] of sides.entries()) turns[at].push(await side());
  } while (turns[0].length < TURNS && performance.now() < until);

  return turns.map((own) => {
    const times = Object.keys(own[0]).filter((name) => /^ms$|Ms$/.test(name));
    const least = times.map((name) => [name, min(own, (turn) => turn[name])]);
    return { ...own.at(-1), ...Object.fromEntries(least), turns: own.length };
  });
}
