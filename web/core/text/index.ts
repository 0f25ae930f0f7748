import { en } from './en/index.ts';
import { zh } from './zh/index.ts';

export type Texts = typeof en;
export const languages = { en, zh } satisfies Record<string, Texts>;
export type Language = keyof typeof languages;
