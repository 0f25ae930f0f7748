// The watermelon tables have English twins, which the lessons use in English.
import { inEnglish } from './tables/watermelon-english.ts';

const SUFFIX = '-en';

export const englishId = (id: string) => id + SUFFIX;
export const isEnglishTwin = (id: string) => id.endsWith(SUFFIX);

/** Plain data, with the tables' names and values in it translated. */
export const translated = <Data>(data: Data): Data => JSON.parse(inEnglish(JSON.stringify(data)));
