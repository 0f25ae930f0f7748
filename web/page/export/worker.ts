import { exportTree, type FormatName, type FormatOptions } from '../../core/export/index.ts';
import { type Language, languages } from '../../core/text/index.ts';
import type { Context } from '../worker/context.ts';

export function write(
  { tree }: Context,
  format: FormatName,
  language: Language,
  options?: FormatOptions,
) {
  return exportTree(tree, format, languages[language], options);
}
