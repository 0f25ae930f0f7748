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

/** By font: setting a canvas's font costs more than measuring with it. */
const contexts = new Map<string, CanvasRenderingContext2D>();

export const textWidth: TextWidth = (text, { size, bold }) => {
  const font = `${bold ? 600 : 400} ${size}px`;
  if (!contexts.has(font)) {
    const context = document.createElement('canvas').getContext('2d')!;
    context.font = `${font} ${FONT}`;
    contexts.set(font, context);
  }
  return contexts.get(font)!.measureText(text).width;
};
