import { randomLcg, randomNormal } from 'd3-random';
import { DRAWN_DOMAIN, DRAWN_LABELS, type DrawnPoint, drawnText } from './drawn.ts';

/** A point of class 0 or 1, from two uniform numbers, in the square from -1 to 1. */
type Pattern = (label: number, u: number, v: number) => [x: number, y: number];

const polar = (radius: number, turns: number): [number, number] => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];

/** Without noise, the classes stand this far apart. */
const GAP = 0.04;

const patterns = {
  diagonal(label, u, v) {
    const [low, high] = [Math.min(u, v), Math.max(u, v)].map((at) => at * (2 - 2 * GAP) - 1);
    return label ? [high! + 2 * GAP, low!] : [low!, high! + 2 * GAP];
  },
  xor(label, u, v) {
    const side = u < 0.5 ? -1 : 1;
    const [x, y] = [Math.abs(2 * u - 1), v].map((at) => side * (GAP + at * (1 - GAP)));
    return [x!, label ? -y! : y!];
  },
  rings: (label, u, v) => polar(label ? 0.68 + 0.32 * u : 0.48 * Math.sqrt(u), v),
  moons(label, u, v) {
    const [x, y] = polar(0.58 + 0.14 * v, u / 2);
    return label ? [0.3 - x, 0.16 - y] : [x - 0.3, y - 0.16];
  },
  spiral(label, u, v) {
    const along = Math.sqrt(0.02 + 0.98 * u);
    return polar(0.94 * along + 0.06 * v, 1.5 * along + label / 2);
  },
} satisfies Record<string, Pattern>;

export type PatternName = keyof typeof patterns;
export const patternNames = Object.keys(patterns) as PatternName[];

export interface PatternOptions {
  pattern: PatternName;
  /** From 0 to 1. */
  noise: number;
  seed: number;
}

/** Of the pattern's half width: the standard deviation of the greatest noise. */
const MOST_NOISE = 0.3;
/** Of the drawing's width, what a pattern without noise fills. */
const FILL = 0.9;
const PATTERN_POINTS = 200;

/** The same seed gives the same points, which more noise only moves further. */
export function patternPoints(
  { pattern, noise, seed }: PatternOptions,
  count = PATTERN_POINTS,
): DrawnPoint[] {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const [low, high] = DRAWN_DOMAIN;
  return Array.from({ length: count }, (_, index) => {
    const label = index % 2;
    const [x, y] = patterns[pattern](label, random(), random()).map((at) => {
      const moved = FILL * (at + noise * MOST_NOISE * normal());
      // What noise pushes over an edge bounces back, instead of piling up on it.
      const inside = Math.abs(moved) > 1 ? 2 * Math.sign(moved) - moved : moved;
      return low + ((high - low) * (inside + 1)) / 2;
    });
    return { x: x!, y: y!, label: DRAWN_LABELS[label]! };
  });
}

export const NOISE_STEPS = 20;
const SEEDS_TRIED = 100;

/**
 * What made a drawing, if it is a pattern as it was generated. A drawing is only its points, so
 * this tries `likely`, and then every pattern and noise with the first seeds.
 */
export function patternOf(
  points: DrawnPoint[],
  likely?: PatternOptions,
): PatternOptions | undefined {
  const [text, first] = [drawnText(points), points[0]!];
  if (points.length !== PATTERN_POINTS) return undefined;
  function makes(options: PatternOptions): boolean {
    const [start] = patternPoints(options, 1);
    const near = Math.hypot(start!.x - first.x, start!.y - first.y) < 0.01;
    return near && drawnText(patternPoints(options)) === text;
  }
  if (likely && makes(likely)) return likely;
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    for (const pattern of patternNames) {
      for (let step = 0; step <= NOISE_STEPS; step++) {
        const options = { pattern, noise: step / NOISE_STEPS, seed };
        if (makes(options)) return options;
      }
    }
  }
  return undefined;
}
