// The words of documents that few readers ask for, which therefore load with their formats.
import { homework as enHomework } from './en/handouts/homework.ts';
import { report as enReport } from './en/handouts/report.ts';
import type { Texts } from './index.ts';
import { languageOf } from './language.ts';
import { homework as zhHomework } from './zh/handouts/homework.ts';
import { report as zhReport } from './zh/handouts/report.ts';

const handouts = {
  en: { report: enReport, homework: enHomework },
  zh: { report: zhReport, homework: zhHomework },
};

export const handoutWords = (texts: Texts) => handouts[languageOf(texts)];
