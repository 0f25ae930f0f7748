const LONGEST = 60;
const LISTED = 12;

/** A user's text inside a sentence, cut short where it would swamp it. */
export function quote(text: string): string {
  return `“${text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}”`;
}

export function quoteAll(texts: string[], comma = ', ', total = texts.length): string {
  const listed = texts.slice(0, LISTED).map(quote);
  return [...listed, ...(total > listed.length ? ['…'] : [])].join(comma);
}
