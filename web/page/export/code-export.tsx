import type { ComponentChildren } from 'preact';
import { type FormatName, type FormatOptions, formats } from '../../core/export/index.ts';
import { useAnswer, useStore } from '../state/index.ts';
import { Button, CopyButton, download, Message } from '../ui/index.ts';
import { fileName } from './file-name.ts';

const PREVIEW_CHARACTERS = 20_000;

interface Props {
  format: FormatName;
  options?: FormatOptions;
  /** The controls of those options. */
  children?: ComponentChildren;
}

export function CodeExport({ format, options, children }: Props) {
  const store = useStore();
  const { language, t } = store;
  const words = t.value.output.export;
  const { extension, mediaType } = formats[format];
  const { value, error } = useAnswer(
    (worker) => worker.exports.write(format, language.value, options),
    [format, language.value, JSON.stringify(options)],
  );
  const content = value?.content ?? '';
  const cut = content.length > PREVIEW_CHARACTERS;
  return (
    <>
      {children && <div class="row export-options">{children}</div>}
      <Message kind="error" notice={error} />
      {value?.notices.map((notice, at) => (
        <Message key={at} kind="warning" notice={notice} />
      ))}
      <textarea
        class="export-preview"
        readOnly
        wrap={format === 'rules' ? 'soft' : 'off'}
        aria-label={words.preview}
        aria-busy={!value}
        value={cut ? `${content.slice(0, PREVIEW_CHARACTERS)}\n${words.previewEnds}` : content}
      />
      <div class="row export-actions">
        {value && (
          <CopyButton copy={() => navigator.clipboard.writeText(content)}>{words.copy}</CopyButton>
        )}
        <Button
          kind="primary"
          icon="download"
          disabled={!value}
          onClick={() => download(fileName(store, `tree.${extension}`), content, mediaType)}
        >
          {words.download}
        </Button>
      </div>
    </>
  );
}
