// Students for Practise. They see only sheets; what is right, they read off the engine's own reports.
import { Exercise } from '../../web/core/practice/exercise.ts';
import { answer, NEXT } from '../../web/core/practice/marking.ts';
import { en } from '../../web/core/text/en/index.ts';
import { sharedWorkbench } from './train.ts';

const MOST_ENTRIES = 40;

/** Sits an exercise. `sheet` is always what the last entry led to. */
export async function sit(fitted, plan, practice, texts = en) {
  const exercise = new Exercise(await sharedWorkbench(), fitted, plan);
  const student = {
    exercise,
    practice,
    progress: {},
    sheet: undefined,
    get open() {
      return student.sheet.step?.lines.find(({ state }) => state === 'open');
    },
    async look(more = {}) {
      const { practice, progress } = student;
      student.sheet = await exercise.sheet({ practice, progress, texts, ...more });
      return student.sheet;
    },
    /** Resolves to the line as it then stands. */
    async enter(entry, key = student.open.key) {
      if (student.progress[key]?.length > MOST_ENTRIES) throw new Error(`Stuck at ${key}`);
      student.progress = { ...student.progress, [key]: [...(student.progress[key] ?? []), entry] };
      await student.look();
      return student.sheet.step?.lines.find((line) => line.key === key);
    },
    type: (text) => student.enter(answer(`${text}`)),
    pick(label) {
      const option = student.open.options.find((one) => one.label.startsWith(label));
      if (!option) throw new Error(`“${student.open.label}” has no option “${label}”`);
      return student.type(option.id);
    },
    next: () => student.enter(NEXT, student.sheet.step.key),
    /** A string picks an option, a number is typed, and a step that is over is left. */
    async answers(...all) {
      for (const one of all) {
        while (!student.open) await student.next();
        const { label } = student.open;
        const line = await (typeof one === 'string' ? student.pick(one) : student.type(one));
        if (line.state === 'open') throw new Error(`${label}: ${one}: ${line.feedback}`);
      }
    },
  };
  await student.look();
  return student;
}
