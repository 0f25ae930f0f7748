import { Formatter } from '../explain/formatter.ts';
import { toMarkdown } from '../explain/markdown.ts';
import { solve } from '../explain/solution.ts';
import type { Exported, ExportSource } from './source.ts';

export function write({ handle, model, texts }: ExportSource): Exported {
  return { content: toMarkdown(solve(handle, new Formatter(model, texts))) };
}
