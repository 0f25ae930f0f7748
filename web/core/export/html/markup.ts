// HTML and XML in which whatever is put is text, unless it is markup made here.

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];

/** XML has no way to write most control characters, or half a surrogate pair. */
const escaped = (text: string) =>
  text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (sign) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt' }[sign] ?? 'quot'};`);

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  return content === false || content === undefined ? '' : escaped(String(content));
}

export const markup = (parts: TemplateStringsArray, ...contents: Content[]) =>
  new Markup(parts.map((part, at) => part + sourceOf(contents[at])).join(''));

/** `figuresFrom`: the first of the columns that hold figures. */
export function table(head: Content[], rows: Content[][], figuresFrom = Infinity): Markup {
  const kind = (at: number) => at >= figuresFrom && markup` class="figure"`;
  const heading = head.map((cell, at) => markup`<th scope="col"${kind(at)}>${cell}</th>`);
  const body = rows.map(
    (cells) => markup`<tr>${cells.map((cell, at) => markup`<td${kind(at)}>${cell}</td>`)}</tr>\n`,
  );
  // On a phone a wide table scrolls, which the keyboard must be able to do.
  return markup`<table tabindex="0"><thead><tr>${heading}</tr></thead>\n<tbody>${body}</tbody></table>\n`;
}
