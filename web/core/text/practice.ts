// The words of Practise, which load with it.
import * as en from './en/practice/index.ts';
import type { Texts } from './index.ts';
import { languageOf } from './language.ts';
import * as zh from './zh/practice/index.ts';

export type PracticeWords = typeof en;

export const practiceWords = (texts: Texts): PracticeWords => ({ en, zh })[languageOf(texts)];
