import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3-shape';

/** Okabe and Ito's palette, which colour-blind readers can tell apart; light colours first. */
const COLOURS = [
  '#56b4e9',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#0072b2',
  '#d55e00',
  '#e0d030',
  '#8c8c8c',
];

/** Seven shapes to eight colours, so that a pair repeats only after 56 classes. */
const SHAPES = [
  symbolCircle,
  symbolSquare,
  symbolTriangle,
  symbolDiamond,
  symbolCross,
  symbolStar,
  symbolWye,
];

/** `share` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a! + (b! - a!) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export function classColour(index: number): string {
  const round = Math.floor(index / COLOURS.length) % 3;
  const colour = COLOURS[index % COLOURS.length]!;
  return round === 0 ? colour : mix(colour, round === 1 ? '#ffffff' : '#000000', 0.4);
}

/** An SVG path centred on the origin, about `size` across. */
export function classShape(index: number, size = 10): string {
  return symbol(SHAPES[index % SHAPES.length], size * size * 0.7).digits(2)()!;
}

/** A regression's value, from its lowest (0) to its highest (1). */
export function valueColour(share: number): string {
  const clamped = Math.min(1, Math.max(0, share));
  return clamped < 0.5
    ? mix('#56b4e9', '#d9d6c8', clamped * 2)
    : mix('#d9d6c8', '#e69f00', clamped * 2 - 1);
}

/**
 * A class's place in the palette. Classes lettered A, B, C…, as a drawing's are, keep their
 * letters' places, so that none is recoloured when another comes or goes.
 */
export function classSlots(classes: readonly string[] | null): (index: number) => number {
  const slots = classes?.map((label) => [...'ABCDEF'].indexOf(label));
  return slots && !slots.includes(-1) ? (index) => slots[index] ?? index : (index) => index;
}
