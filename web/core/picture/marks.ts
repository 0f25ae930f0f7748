import { classColour, mix, valueColour } from './palette.ts';

/** One SVG element. The page and the SVG file draw the same ones. */
export interface Mark {
  tag: 'rect' | 'path' | 'text';
  attributes: Record<string, string | number | undefined>;
  text?: string;
}

/** The paint of each part of the picture. */
export interface Ink {
  text: string;
  muted: string;
  outline: string;
  edge: string;
  card: string;
  paper: string;
  ofClass(index: number): string;
  /** For a regression's value, from its lowest (0) to its highest (1). */
  ofValue(share: number): string;
  /** The opacity of a class's colour behind text. */
  tint: number;
}

export const colourInk: Ink = {
  text: '#1c2421',
  muted: '#505a55',
  outline: '#aab1ac',
  edge: '#c4cac5',
  card: '#ffffff',
  paper: '#ffffff',
  ofClass: classColour,
  ofValue: valueColour,
  tint: 0.16,
};

const GREYS = ['#1a1a1a', '#b8b8b8', '#6b6b6b', '#dcdcdc', '#444444', '#929292'];

export const printInk: Ink = {
  ...colourInk,
  text: '#000000',
  muted: '#333333',
  outline: '#555555',
  edge: '#bbbbbb',
  ofClass: (index) => GREYS[index % GREYS.length]!,
  ofValue: (share) => mix('#c8c8c8', '#1a1a1a', Math.min(1, Math.max(0, share))),
  tint: 0,
};

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function rect({ x, y, width, height }: Box, rest: Mark['attributes']): Mark {
  return { tag: 'rect', attributes: { x, y, width, height, ...rest } };
}

export interface TextStyle {
  size: number;
  bold?: boolean;
}

/** `y` is the middle of the line; the text is centred on `x` unless `anchor` says otherwise. */
export function text(
  content: string,
  x: number,
  y: number,
  { size, bold, fill, anchor = 'middle' }: TextStyle & { fill: string; anchor?: string },
): Mark {
  const attributes = {
    x,
    // Not `dominant-baseline`, which slide programs ignore.
    y: y + size * 0.36,
    fill,
    'font-size': size,
    'font-weight': bold ? 600 : undefined,
    'text-anchor': anchor,
  };
  return { tag: 'text', attributes, text: content };
}

export function shape(d: string, x: number, y: number, fill: string): Mark {
  return { tag: 'path', attributes: { d, fill, transform: `translate(${x} ${y})` } };
}
