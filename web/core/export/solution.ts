import { Formatter } from '../explain/formatter.ts';
import { toMarkdown } from '../explain/markdown.ts';
import { solve } from '../explain/solution.ts';
import type { Exported, ExportSource } from './index.ts';

export function write({ bench, model, texts }: ExportSource): Exported {
  return { content: toMarkdown(solve(bench, new Formatter(model, texts))) };
}
