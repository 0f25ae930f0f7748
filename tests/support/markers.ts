import { featuresAsked } from '../../web/core/tree/asked.ts';
import type { Question } from '../../web/core/tree/types.ts';
import { randomSource } from './random.ts';
import { toCsv } from './random-table.ts';

/** Every name and value of a marked table has this form, and nothing else in a document does. */
export const markersIn = (value: unknown) => new Set(JSON.stringify(value).match(/zq[a-z0-9]+/g));

/**
 * Columns that echo one another, with gaps, so that trees have surrogates and something to prune.
 * Each column of categories has a missing marker of its own.
 */
export function markedTable(seed: number) {
  const { between, chance, share } = randomSource(seed);
  const columns = Array.from({ length: between(4, 6) }, (_, at) => ({
    name: `zqcol${at}`,
    levels: at % 2 ? between(3, 6) : 0,
    noise: share() * 0.7,
  }));
  const body = Array.from({ length: between(40, 90) }, () => {
    const signal = share();
    const cells = columns.map(({ levels, noise }, at) => {
      const value = chance(noise) ? share() : signal;
      if (chance(0.08)) return levels && chance(0.5) ? `zqgap${at}` : '';
      return levels ? `zqval${at}x${Math.floor(value * levels)}` : (value * 100).toFixed(1);
    });
    return [...cells, `zqclass${+(chance(0.1) !== signal > 0.5)}`];
  });
  const names = columns.map(({ name }) => name);
  return {
    names,
    csv: toCsv([[...names, 'zqtarget'], ...body]),
    missingMarkers: columns.flatMap(({ levels }, at) => (levels ? `zqgap${at}` : [])),
  };
}

/** The markers that a tree's own questions and its classes hold. */
export function markersShown(questions: Question[]): Set<string> {
  const asked = questions.map((question) => [featuresAsked(question), question.test]);
  return markersIn([asked, 'zqtarget', 'zqclass0', 'zqclass1']);
}
