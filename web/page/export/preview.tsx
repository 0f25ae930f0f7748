import type { ComponentChildren } from 'preact';
import { type Exported, type FormatName, formats } from '../../core/export/index.ts';
import { useStore } from '../state/index.ts';
import { Button, CopyButton, download, Message } from '../ui/index.ts';
import { fileName } from './file-name.ts';

const PREVIEW_CHARACTERS = 20_000;

interface Props {
  format: FormatName;
  /** What it is of, for the file's name. */
  name?: string;
  /** Absent while it is being written. */
  written?: Exported;
  controls?: ComponentChildren;
  /** In place of its text. */
  children?: ComponentChildren;
}

/** An export, with the buttons that take it away. */
export function Preview({ format, name = 'tree', written, controls, children }: Props) {
  const store = useStore();
  const words = store.t.value.output.export;
  const { extension, mediaType } = formats[format];
  const content = written?.content ?? '';
  const cut = content.length > PREVIEW_CHARACTERS;
  return (
    <>
      {written?.notices?.map((notice, at) => (
        <Message key={at} kind="warning" notice={notice} />
      ))}
      {children ?? (
        <textarea
          class={controls ? 'export-preview' : 'export-preview tall'}
          readOnly
          wrap={format === 'rules' ? 'soft' : 'off'}
          aria-label={words.preview}
          aria-busy={!written}
          value={cut ? `${content.slice(0, PREVIEW_CHARACTERS)}\n${words.previewEnds}` : content}
        />
      )}
      {controls}
      <div class="row export-actions">
        {written && !children && (
          <CopyButton copy={() => navigator.clipboard.writeText(content)}>{words.copy}</CopyButton>
        )}
        <Button
          kind="primary"
          icon="download"
          disabled={!written}
          onClick={() => download(fileName(store, `${name}.${extension}`), content, mediaType)}
        >
          {words.download}
        </Button>
      </div>
    </>
  );
}
