// A map is a slice through the features: two run along its axes, and the rest are held still.
import { scaleLinear } from 'd3-scale';
import type { Feature } from '../table/types.ts';
import type { Question } from '../tree/types.ts';
import { calendarScale } from './calendar.ts';

/** In pixels from the plot's top left corner. */
export interface Spot {
  x: number;
  y: number;
}

/** Category `i` is the band from `i` to `i + 1`. */
export interface MapAxis {
  feature: Feature;
  domain: [number, number];
}

/** In place of a category's index: the tree treats the value as missing. */
export const UNKNOWN = -1;

/** `value` is a number, or a category's index. */
export interface FixedValue {
  feature: Feature;
  value: number;
}

export interface Frame {
  across: MapAxis;
  up: MapAxis;
  width: number;
  height: number;
  /** The other features that the tree asks about. */
  held: FixedValue[];
}

/** Of an axis's range, left clear at each end. */
export const PADDING = 0.04;

function scaleOf({ feature, domain }: MapAxis, from: number, to: number) {
  if (!feature.date) return scaleLinear(domain, [from, to]);
  // A date's domain is not padded, as the numbers beside it may be no dates.
  const clear = (to - from) * PADDING;
  return calendarScale(domain, [from + clear, to - clear]);
}

export function scalesOf({ across, up, width, height }: Omit<Frame, 'held'>) {
  return { x: scaleOf(across, 0, width), y: scaleOf(up, height, 0) };
}

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

/** What a numeric test compares with its threshold, given each feature's value. */
export function testedValue({ feature, test }: Question, read: (name: string) => number): number {
  if (test.op !== 'oblique') return read(feature!);
  let sum = 0;
  for (const { coefficient, features } of test.terms) {
    sum += features.reduce((product, name) => product * read(name), coefficient);
  }
  return sum;
}

/** The same at any spot of the map: a cut is where this equals the threshold. */
export function testedField(question: Question, frame: Frame): (spot: Spot) => number {
  const { x, y } = scalesOf(frame);
  const values = new Map(frame.held.map(({ feature, value }) => [feature.name, value]));
  return (spot) => {
    values.set(frame.across.feature.name, x.invert(spot.x));
    values.set(frame.up.feature.name, y.invert(spot.y));
    return testedValue(question, (name) => values.get(name)!);
  };
}
