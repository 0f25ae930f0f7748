// The search for variants. Few random sets of rows are free of ties, so each is repaired: a row at
// a doubtful node is swapped for another until none is left.
//
// Draws are numbered, and none depends on another, so a variant can be made again from its draw's
// number alone. Links depend on every figure here, and on the order in which chances are taken.
import { type Control, checkpoint } from '../control.ts';
import { resolveSettings } from '../settings/presets.ts';
import { tableOf } from '../table/index.ts';
import { refuse } from '../text/notice.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { checkHomework } from './assignment.ts';
import { distinct, type Random, randomFrom } from './random.ts';
import { themeColumns, themeRows } from './themes.ts';
import { type Misfit, trialOf } from './trial.ts';
import type { Aim, Cells, Homework, Origin, Size, Variant } from './types.ts';

const REPAIRS = 30;
/** Draws that show what size of tree the source tends to give. */
const PILOT = { draws: 30, ample: 15, often: 5 };
/** Draws in a row that may fail before there are taken to be no more. */
const PATIENCE = 60;

type Slack = Omit<Size, 'cuts'>;

/** How far a variant may be from the usual size. The second serves when the first has run out. */
const SLACKS: Slack[] = [
  { splits: 0, leaves: 1, effort: 0.15 },
  { splits: 1, leaves: 1, effort: 0.25 },
];

function columnsOf({ source }: Homework) {
  return 'theme' in source ? themeColumns(source.theme, source.language) : source;
}

function settingsOf(homework: Homework): Variant['settings'] {
  const { header, numeric } = columnsOf(homework);
  const categorical = header.filter((name) => !numeric.includes(name));
  const roles = { target: header.at(-1), features: header.slice(0, -1), categorical, numeric };
  return { ...homework.settings, ...roles };
}

/** Gaps are empty cells by now, so any other text is a value. */
export const variantTable = ({ header, rows }: Cells) =>
  tableOf(header, rows, '', { missingMarkers: [], decimal: '.' });

export const trainVariant = (workbench: Workbench, variant: Cells & Pick<Variant, 'settings'>) =>
  workbench.train(variantTable(variant), { settings: variant.settings });

const classesOf = (rows: Cells['rows']) => [...new Set(rows.map((row) => row.at(-1)))];

class Search {
  private readonly header;
  private readonly settings;

  constructor(
    private readonly workbench: Workbench,
    private readonly homework: Homework,
  ) {
    this.header = columnsOf(homework).header;
    this.settings = settingsOf(homework);
  }

  private async try(rows: Cells['rows'], misfit: Misfit, mostFaults: number) {
    if (classesOf(rows).length < 2) return undefined;
    const { workbench, header, settings } = this;
    const fitted = await trainVariant(workbench, { header, rows, settings });
    try {
      return trialOf(fitted, misfit, mostFaults);
    } finally {
      fitted.dispose();
    }
  }

  private pool(random: Random, twoClasses: boolean): Cells['rows'] {
    const { source } = this.homework;
    if ('theme' in source) return themeRows(source.theme, source.language, random);
    const classes = classesOf(source.rows);
    if (!twoClasses || classes.length <= 2) return source.rows;
    const pair = distinct(random, 2, classes.length).map((at) => classes[at]);
    return source.rows.filter((row) => pair.includes(row.at(-1)));
  }

  /** Rows with no doubt and no misfit, unless the repairs run out first. */
  async draw(number: number, twoClasses: boolean, misfit: Misfit) {
    const { header, settings } = this;
    const { source, rows: count, seed } = this.homework;
    const random = randomFrom(seed, number);
    const pool = this.pool(random, twoClasses);
    if (pool.length < count) return undefined;
    // A table's rows keep their order. A theme's would show how they were listed.
    const arranged = (picks: number[]) => ('theme' in source ? picks : picks.sort((a, b) => a - b));
    const attempt = async (picks: number[], toBeat = Infinity) => {
      const rows = arranged(picks).map((at) => pool[at]!);
      const trial = await this.try(rows, misfit, toBeat);
      return { picks, rows, trial, faults: trial?.faults ?? Infinity };
    };

    let best = await attempt(distinct(random, count, pool.length));
    for (let step = 0; step < REPAIRS && best.faults > 0 && count < pool.length; step++) {
      const { doubts = [] } = best.trial ?? {};
      const suspects = doubts.length > 0 ? doubts[random(doubts.length)]! : [...best.picks.keys()];
      const spare = [...pool.keys()].filter((at) => !best.picks.includes(at));
      const next = await attempt(
        best.picks.with(suspects[random(suspects.length)]!, spare[random(spare.length)]!),
        best.faults,
      );
      if (next.faults <= best.faults) best = next;
    }
    return best.faults > 0
      ? undefined
      : { ...best.trial!, cells: { header, rows: best.rows, settings } };
  }

  /**
   * The best first. A lone split is too little to learn from, and so is pruning that cuts nothing.
   * A class that several features set apart ties wherever it is, as setosa does among the irises.
   */
  private wishes() {
    const { source } = this.homework;
    const prunes = resolveSettings(this.settings).prune !== 'none';
    const hasMoreClasses =
      'rows' in source &&
      !source.numeric.includes(source.header.at(-1)!) &&
      classesOf(source.rows).length > 2;
    return (prunes ? [1, 0] : [0]).flatMap((cuts) =>
      [2, 1].flatMap((splits) =>
        (hasMoreClasses ? [false, true] : [false]).map((twoClasses) => ({
          splits,
          cuts,
          twoClasses,
        })),
      ),
    );
  }

  /** The middle one of some draws, for the first wish that comes true often, or else most often. */
  async aim(control: Control): Promise<Aim | undefined> {
    let found: Aim[] = [];
    for (const { twoClasses, ...least } of this.wishes()) {
      const shortfall = ({ splits, cuts }: Size) =>
        Math.max(0, least.splits - splits) + Math.max(0, least.cuts - cuts);
      const aims: Aim[] = [];
      for (let draws = 0; draws < PILOT.draws && aims.length < PILOT.ample; draws++) {
        const drawn = await this.draw(-1 - draws, twoClasses, shortfall);
        if (drawn) aims.push({ ...drawn.size, twoClasses });
        await checkpoint(control, 0);
      }
      if (aims.length > found.length) found = aims;
      if (found.length >= PILOT.often) break;
    }
    found.sort((a, b) => a.splits - b.splits || a.leaves - b.leaves || a.effort - b.effort);
    return found[found.length >> 1];
  }

  drawAt(origin: Origin) {
    return this.draw(origin.draw, origin.usual.twoClasses, (size) => misfitOf(size, origin));
  }
}

/** The draws' numbers take the slacks in turn. */
function misfitOf(size: Size, { usual, draw }: Origin): number {
  const slack = SLACKS[draw % SLACKS.length]!;
  const beyond = (part: keyof Slack, allowed: number) =>
    Math.max(0, Math.abs(size[part] - usual[part]) - allowed);
  return (
    Number(size.splits === 0) +
    Number(size.cuts === 0 && usual.cuts > 0) +
    beyond('splits', slack.splits) +
    Number(beyond('leaves', slack.leaves) > 0) +
    Number(beyond('effort', slack.effort * usual.effort) > 0)
  );
}

/** The first `count` variants. It refuses if the source has not that many. */
export async function findVariants(
  workbench: Workbench,
  homework: Homework,
  control: Control = {},
): Promise<Variant[]> {
  checkHomework(homework);
  const { count } = homework;
  const search = new Search(workbench, homework);
  const usual = await search.aim(control);
  const variants: Variant[] = [];
  const taken = new Set<string>();
  for (const slack of usual ? SLACKS.keys() : []) {
    for (
      let [draw, failures] = [slack, 0];
      failures < PATIENCE && variants.length < count;
      draw += SLACKS.length, failures++
    ) {
      const origin = { usual: usual!, draw };
      const found = await search.drawAt(origin);
      await checkpoint(control, variants.length / count);
      if (!found || taken.has(found.answers)) continue;
      taken.add(found.answers);
      variants.push({ number: variants.length + 1, origin, ...found.cells });
      failures = -1;
    }
  }
  return variants.length < count ? refuse('tooFewVariants', variants.length, count) : variants;
}

/** One variant again, without the search for those before it. */
export async function redraw(workbench: Workbench, homework: Homework, origin: Origin) {
  checkHomework(homework);
  const found = await new Search(workbench, homework).drawAt(origin);
  return found?.cells ?? refuse('linkAltered');
}
