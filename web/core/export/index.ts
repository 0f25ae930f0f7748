// The export formats. A new one is a file with a `write` function, and a line here.
import type { Texts } from '../text/index.ts';
import type { Notice } from '../text/notice.ts';
import type { Model } from '../workbench/types.ts';
import type { AnyTree } from '../workbench/workbench.ts';

export interface ExportSource {
  /** The tree to export, trained or opened, and its rows if it has any. */
  bench: AnyTree;
  model: Model;
  texts: Texts;
}

export interface Exported {
  content: string;
  /** What the format could not express. */
  notices?: Notice[];
}

interface Format {
  extension: string;
  mediaType: string;
  load: () => Promise<{ write: (source: ExportSource) => Exported | Promise<Exported> }>;
}

export const formats = {
  text: { extension: 'txt', mediaType: 'text/plain', load: () => import('./text.ts') },
  rules: { extension: 'rules.txt', mediaType: 'text/plain', load: () => import('./rules.ts') },
  dot: { extension: 'dot', mediaType: 'text/vnd.graphviz', load: () => import('./dot.ts') },
  svg: { extension: 'svg', mediaType: 'image/svg+xml', load: () => import('./svg.ts') },
  sql: { extension: 'sql', mediaType: 'application/sql', load: () => import('./sql.ts') },
  python: { extension: 'py', mediaType: 'text/x-python', load: () => import('./python.ts') },
  solution: { extension: 'md', mediaType: 'text/markdown', load: () => import('./solution.ts') },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
export const formatNames = Object.keys(formats) as FormatName[];

/** The content ends with a newline. */
export async function exportTree(
  bench: AnyTree,
  format: FormatName,
  texts: Texts,
): Promise<Required<Exported>> {
  const { write } = await formats[format].load();
  const { content, notices = [] } = await write({ bench, model: bench.model, texts });
  return { content, notices };
}
