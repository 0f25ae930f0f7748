import type { ComponentChildren } from 'preact';
import type { FormatName, FormatOptions } from '../../core/export/index.ts';
import { useAnswer, useStore } from '../state/index.ts';
import { DocumentView } from '../ui/document-view.tsx';
import { Message } from '../ui/index.ts';
import { Preview } from './preview.tsx';

interface Props {
  format: FormatName;
  options?: FormatOptions;
  /** The controls of those options. */
  children?: ComponentChildren;
}

/** A format that the worker writes. */
export function CodeExport({ format, options, children }: Props) {
  const { language, t } = useStore();
  const { value, error } = useAnswer(
    (worker) => worker.exports.write(format, language.value, options),
    [format, language.value, JSON.stringify(options)],
  );
  const controls = children && <div class="row export-options">{children}</div>;
  return (
    <>
      <Message kind="error" notice={error} />
      <Preview format={format} written={value} controls={controls}>
        {format === 'report' ? (
          <DocumentView
            class="export-preview tall"
            label={t.value.output.export.preview}
            html={value?.content}
          />
        ) : undefined}
      </Preview>
    </>
  );
}
