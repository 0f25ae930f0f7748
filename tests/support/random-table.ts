import { randomSource } from './random.ts';

export interface Shape {
  rows?: number;
  /** 0 makes the target a number. */
  classes?: number;
  /** The share of feature cells left empty. */
  missing?: number;
  /** The most values that a category may have; 0 makes every feature a number. */
  levels?: number;
}

export const toCsv = (rows: unknown[][]) => rows.map((row) => row.join()).join('\n');

/**
 * A noisy table, rich in repeated values and so in ties. Whatever the shape leaves open is drawn from
 * the seed. `columns` are the settings that declare its columns.
 */
export function randomTable(seed: number, shape: Shape = {}) {
  const { between, chance, pick, share, bell } = randomSource(seed);
  const {
    rows = pick([between(8, 30), between(30, 120), between(120, 700)]),
    classes = pick([2, 2, 3, 4, 7]),
    missing = pick([0, 0, 0.03, 0.25]),
    levels = 7,
  } = shape;
  const features = Array.from({ length: between(2, 6) }, (_, at) => {
    const categorical = levels > 0 && chance(0.45);
    const values = categorical ? between(2, levels) : pick([2, 5, 20, 4000]);
    const effects = Array.from({ length: categorical ? values : 4 }, bell);
    return { name: `x${at}`, categorical, values, effects, gaps: chance(0.7) ? missing : 0 };
  });
  const body = Array.from({ length: rows }, (_, row) => {
    let signal = bell() / 2;
    const cells = features.map(({ categorical, values, effects, gaps }) => {
      const position = categorical ? share() ** 1.5 : share();
      signal += effects[Math.floor(position * effects.length)];
      const value = Math.floor(position * values);
      if (row > 1 && chance(gaps)) return '';
      // Eighths are exact in scikit-learn's single precision.
      return categorical ? `v${value}` : value / 8 - 1;
    });
    const label = row < 2 ? row : Math.abs(Math.floor(signal * Math.sqrt(classes) * 0.6)) % classes;
    return [...cells, classes ? `c${label}` : signal.toFixed(2)];
  });
  const header = [...features.map(({ name }) => name), 'y'];
  const categorical = header.filter((_, at) => features[at]?.categorical ?? classes > 0);
  return {
    header,
    body,
    csv: toCsv([header, ...body]),
    columns: {
      target: 'y',
      features: header.slice(0, -1),
      categorical,
      numeric: header.filter((name) => !categorical.includes(name)),
    },
  };
}
