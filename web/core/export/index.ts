// The export formats. A new one is a file with a `write` function, and a line here.
import type { Texts } from '../text/index.ts';
import type { AnyTree } from '../workbench/workbench.ts';
import type { Exported, ExportSource, FormatOptions } from './source.ts';

export type { Exported, ExportSource, FormatOptions };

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
  tikz: { extension: 'tex', mediaType: 'application/x-tex', load: () => import('./tikz.ts') },
  report: { extension: 'html', mediaType: 'text/html', load: () => import('./report.ts') },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
export const formatNames = Object.keys(formats) as FormatName[];

/** The content ends with a newline. */
export async function exportTree(
  handle: AnyTree,
  format: FormatName,
  texts: Texts,
  options: FormatOptions = {},
): Promise<Required<Exported>> {
  const { write } = await formats[format].load();
  const { content, notices = [] } = await write({ handle, model: handle.model, texts, options });
  return { content, notices };
}
