import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { fileSource, textSource } from '../data/open/draft.ts';
import { type Store, useFeature, useStore } from '../state/index.ts';
import { Button, Field } from '../ui/index.ts';
import { createPredictSource } from './source.ts';

function createPasted() {
  /** It outlasts a refusal, so that it can be put right. */
  const pasted = signal('');

  return { pasted };
}

function take(store: Store, files: FileList | null): void {
  const { predictFrom } = store.feature(createPredictSource);
  if (files?.[0]) predictFrom(fileSource(files[0]));
}

/** Keeps a file dragged here from being taken for a new table to train on. */
export function claimFile(store: Store, event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  if (event.type === 'drop') take(store, event.dataTransfer.files);
}

export function TableChooser() {
  const store = useStore();
  const { t } = store;
  const { pasted } = useFeature(createPasted);
  const { predictFrom } = useFeature(createPredictSource);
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
          onChange={(event) => take(store, event.currentTarget.files)}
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
      <Button disabled={!text.trim()} onClick={() => predictFrom(textSource(text))}>
        {words.predictThese}
      </Button>
    </>
  );
}
