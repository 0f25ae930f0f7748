import { exportTree, type FormatName, type FormatOptions } from '../../core/export/index.ts';
import type { Language } from '../../core/text/index.ts';
import { loadable } from '../../core/text/load.ts';
import type { Context } from '../worker/context.ts';

export async function write(
  { tree }: Context,
  format: FormatName,
  language: Language,
  options?: FormatOptions,
) {
  return exportTree(tree, format, await loadable[language].load(), options);
}
