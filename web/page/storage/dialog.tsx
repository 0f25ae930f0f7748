import { useEffect } from 'preact/hooks';
import type { AutosaveEntry } from '../../core/document/types.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Button, Checkbox, Dialog, Message } from '../ui/index.ts';
import { createAutosave } from './autosave.ts';

function Entry({ entry, onOpen }: { entry: AutosaveEntry; onOpen(): void }) {
  const { t } = useStore();
  const { currentId } = useFeature(createAutosave);
  const words = t.value.share.storage;
  const kind = entry.ownRows ? 'own' : entry.plan ? 'sample' : 'tree';
  const time = new Date(entry.time).toLocaleString(t.value.page.languageTag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li>
      <div>
        <strong>{entry.target}</strong>
        <p class="help">{[words.kinds[kind], t.value.output.rows(entry.rows), time].join(' · ')}</p>
      </div>
      {entry.id === currentId() ? (
        <span class="muted">{words.onScreen}</span>
      ) : (
        <Button onClick={onOpen}>{words.open}</Button>
      )}
    </li>
  );
}

export function StorageDialog({ onClose }: { onClose(): void }) {
  const { attempt, t } = useStore();
  const { forgetAll, keepRows, kept, refresh, restore, setKeepRows, storageFault } =
    useFeature(createAutosave);
  const words = t.value.share.storage;
  useEffect(() => void refresh(), []);
  const open = (entry: AutosaveEntry) => {
    onClose();
    void attempt(() => restore(entry));
  };
  const clear = (
    <Button icon="trash" disabled={kept.value.length === 0} onClick={forgetAll}>
      {words.clear}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={clear}>
      <Message kind="warning" notice={storageFault.value} />
      <Checkbox
        label={words.keepRows}
        help={words.keepRowsHelp}
        value={keepRows.value}
        onChange={setKeepRows}
      />
      {kept.value.length === 0 ? (
        <p class="muted">{words.nothing}</p>
      ) : (
        <ul class="storage-entries" aria-label={words.recent}>
          {kept.value.map((entry) => (
            <Entry key={entry.id} entry={entry} onOpen={() => open(entry)} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}
