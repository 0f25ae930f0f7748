import { useEffect, useState } from 'preact/hooks';
import type { AutosaveEntry } from '../../core/document/types.ts';
import { KeptLessons } from '../lessons/kept-lessons.tsx';
import { createLibrary } from '../lessons/library.ts';
import { createProgress } from '../practice/progress.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Button, Checkbox, Dialog, Message } from '../ui/index.ts';
import { createAutosave } from './autosave.ts';
import { KeptTable, kindOf, kinds, Question } from './kept-table.tsx';
import { byTable, tableOf } from './shelf.ts';

export function StorageDialog({ onClose }: { onClose(): void }) {
  const store = useStore();
  const { attempt, t } = store;
  const autosave = useFeature(createAutosave);
  const library = useFeature(createLibrary);
  const words = t.value.storage;
  const [asking, setAsking] = useState(false);
  useEffect(() => void autosave.refresh(), []);
  const tables = byTable(autosave.kept.value);
  const empty = tables.length + library.all.value.length === 0;

  function clearAll(): void {
    library.clear();
    store.feature(createProgress).clear();
    void autosave.forget(() => true);
  }

  function open(entry: AutosaveEntry): void {
    onClose();
    void attempt(async () => (await autosave.load(entry))());
  }

  const clear = asking ? (
    <Question
      text={words.clearQuestion}
      yes={words.clearYes}
      onYes={clearAll}
      onEnd={() => setAsking(false)}
    />
  ) : (
    <Button icon="trash" disabled={empty} onClick={() => setAsking(true)}>
      {words.clear}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={clear}>
      <Message kind="warning" notice={autosave.fault.value} />
      {autosave.status.value === 'deleted' && (
        <Message kind="warning">
          <p>{words.deleted}</p>
          <Button onClick={autosave.keepAgain}>{words.keepAgain}</Button>
        </Message>
      )}
      <Checkbox
        label={words.keepRows}
        help={words.keepRowsHelp}
        value={autosave.keepRows.value}
        onChange={autosave.setKeepRows}
      />
      {empty && <p class="muted">{words.nothing}</p>}
      {kinds.map((kind) => {
        const listed = tables.filter(([latest]) => kindOf(latest!) === kind);
        if (listed.length === 0) return null;
        return (
          <section key={kind} class="kept-tables" aria-label={words.kinds[kind]}>
            <h3>{words.kinds[kind]}</h3>
            <ul>
              {listed.map((versions) => (
                <KeptTable key={tableOf(versions[0]!)} versions={versions} onOpen={open} />
              ))}
            </ul>
          </section>
        );
      })}
      <KeptLessons />
    </Dialog>
  );
}
