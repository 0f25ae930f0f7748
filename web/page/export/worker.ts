import { exportTree, type FormatName } from '../../core/export/index.ts';
import { type Language, languages } from '../../core/text/index.ts';
import type { Session } from '../worker/session.ts';

export function write({ bench }: Session, format: FormatName, language: Language) {
  return exportTree(bench, format, languages[language]);
}
