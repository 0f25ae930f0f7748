import type { Language, Texts } from './index.ts';

/** Picks among words that load with their feature, and so are not in `Texts`. */
export const languageOf = ({ page }: Texts) => page.languageTag.slice(0, 2) as Language;
