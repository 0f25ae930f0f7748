import type { Drawing, Item } from './drawing.ts';
import { FONT } from './lettering.ts';
import { colourInk, type Mark, rect } from './marks.ts';

/** XML has no way to write most control characters, or half a surrogate pair. */
const escaped = (value: string) =>
  value
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function element({ tag, attributes, text: content }: Mark): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined
      ? []
      : `${name}="${typeof value === 'number' ? +value.toFixed(2) : escaped(value)}"`,
  );
  return `<${tag} ${written.join(' ')}${content === undefined ? '/>' : `>${escaped(content)}</${tag}>`}`;
}

function itemSvg(item: Item): string {
  if ('tag' in item) return element(item);
  const { x, y, title, items } = item;
  const content = [title ? `<title>${escaped(title)}</title>` : '', ...items.map(itemSvg)];
  return `\n<g transform="translate(${+x.toFixed(1)} ${+y.toFixed(1)})">${content.join('')}</g>`;
}

/** A file that needs no style sheet. */
export function drawingSvg({ title, languageTag, width, height, items }: Drawing): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" xml:lang="${languageTag}" font-family="${FONT.replaceAll('"', "'")}">`,
    `<title>${escaped(title)}</title>`,
    element(rect({ x: 0, y: 0, width, height }, { fill: colourInk.paper })) +
      items.map(itemSvg).join(''),
    '</svg>\n',
  ].join('\n');
}
