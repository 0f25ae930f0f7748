import type { Mark } from '../../core/picture/marks.ts';

/** Makes `marks` the whole content of a group. */
export function draw(group: Element, marks: Mark[]): void {
  group.replaceChildren(
    ...marks.map(({ tag, attributes, text }) => {
      const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
      for (const [name, value] of Object.entries(attributes)) {
        if (value !== undefined) element.setAttribute(name, String(value));
      }
      if (text !== undefined) element.textContent = text;
      return element;
    }),
  );
}
