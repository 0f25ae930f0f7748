import { FONT, type TextWidth } from '../../core/picture/lettering.ts';
import { colourInk, type Ink } from '../../core/picture/marks.ts';

/** Follows the theme. */
export const pageInk: Ink = {
  ...colourInk,
  text: 'var(--ink)',
  muted: 'var(--card-muted)',
  outline: 'var(--line-strong)',
  edge: 'var(--edge)',
  card: 'var(--panel)',
  paper: 'var(--paper)',
};

const context = document.createElement('canvas').getContext('2d')!;
let font = '';

export const textWidth: TextWidth = (text, { size, bold }) => {
  const wanted = `${bold ? 600 : 400} ${size}px ${FONT}`;
  if (wanted !== font) context.font = font = wanted;
  return context.measureText(text).width;
};
