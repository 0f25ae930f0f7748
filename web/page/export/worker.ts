import { exportTree, type FormatName } from '../../core/export/index.ts';
import { type Language, languages } from '../../core/text/index.ts';
import type { Context } from '../worker/context.ts';

export function write({ tree }: Context, format: FormatName, language: Language) {
  return exportTree(tree, format, languages[language]);
}
