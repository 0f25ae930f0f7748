/** Moves the focus among the `selector` elements of the event's list by arrows, Home and End. */
export function rove(event: KeyboardEvent, selector: string, [back, on]: [string, string]) {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const at = items.indexOf(document.activeElement as HTMLElement);
  const to = { [back]: at - 1, [on]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return undefined;
  event.preventDefault();
  event.stopPropagation();
  const item = items.at(to);
  item?.focus();
  return item;
}
