import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { t } from '../state/index.ts';
import { Button, Field } from '../ui/index.ts';
import { predictFrom } from './source.ts';

/** It outlasts a refusal, so that it can be put right. */
const pasted = signal('');

function take(files: FileList | null | undefined): void {
  const file = files?.[0];
  if (file) predictFrom({ kind: 'file', name: file.name, blob: file });
}

/** Keeps a dropped file from being taken for a new table to train on. */
export function onDrop(event: DragEvent): void {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
  take(event.dataTransfer.files);
}

export function TableChooser() {
  const words = t.value.output.predict;
  const picker = useRef<HTMLInputElement>(null);
  const text = pasted.value;
  return (
    <>
      <div class="predict-drop">
        <p>{words.dropHere}</p>
        <Button icon="table" onClick={() => picker.current!.click()}>
          {words.chooseFile}
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          onChange={(event) => take(event.currentTarget.files)}
        />
        <p class="help">{words.matchedByName}</p>
      </div>
      <Field label={words.pasteRows}>
        {(ties) => (
          <textarea
            {...ties}
            rows={4}
            wrap="off"
            value={text}
            onInput={(event) => {
              pasted.value = event.currentTarget.value;
            }}
          />
        )}
      </Field>
      <Button disabled={!text.trim()} onClick={() => predictFrom({ kind: 'text', name: '', text })}>
        {words.predictThese}
      </Button>
    </>
  );
}
