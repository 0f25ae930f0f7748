// The built command against pandas and scikit-learn, on the numeric table.
import { execute, melontree, python, timeCommand } from './programs.ts';
import { against, ms } from './report.ts';
import { generated } from './tables.ts';
import { inTurns } from './timing.ts';

function timePython(step: 'read' | 'train', path: string) {
  const { stderr, ms } = execute(python('command.py', step, path));
  return { ...JSON.parse(stderr), ms };
}

/** `sides` gives each side's turn, which gives its `ms`. */
const race =
  (goals: number[], sides: (path: string) => (() => object)[]) =>
  async ({ scale, alone }) => {
    const path = generated('numeric', Math.round(100_000 * scale));
    const [ours, theirs] = await inTurns(...sides(path).slice(0, alone ? 1 : 2));
    // Each side's own start, with its imports, is left out.
    const [us, them] = [ours, theirs].map((side) => side && side.ms - (side.startMs ?? 0));
    return [`${ours.turns}`, ms(us), ...(alone ? [] : [ms(them), ...against(them / us, goals)])];
  };

export const command = {
  title: 'From the file, against pandas and scikit-learn: on the clock, imports left out',
  columns: ['Turns', 'Ours', 'Theirs', 'Ratio', 'At least / aim'],
  rows: {
    reading: race([0.75, 1.5], (path) => [
      () => ({ ms: timeCommand(path).readMs }),
      () => ({ ms: timePython('read', path).readMs }),
    ]),
    'whole-command': race([5, 10], (path) => [
      () => ({ ms: timeCommand(path).ms, startMs: execute([...melontree(), '--version']).ms }),
      () => ({
        ms: timePython('train', path).ms,
        startMs: execute(python('command.py', 'import', path)).ms,
      }),
    ]),
  },
};
