import { useState } from 'preact/hooks';
import { useAnswer, useStore } from '../../state/index.ts';
import { Button, Dialog, Field, Select } from '../../ui/index.ts';
import { addEdits } from './editing.ts';

/** Beyond this many, values are found by their text. */
const LISTED = 100;

interface Props {
  columns: string[];
  initial: string;
  onClose(): void;
}

export function MergeDialog({ columns, initial, onClose }: Props) {
  const store = useStore();
  const words = store.t.value.table.merging;
  const [column, setColumn] = useState(initial);
  const [ticked, setTicked] = useState<string[]>([]);
  const [typed, setTyped] = useState<string>();
  const [search, setSearch] = useState('');
  const { value: values = [] } = useAnswer((worker) => worker.grid.values(column), [column]);
  const found = values.filter(({ text }) => text.toLowerCase().includes(search.toLowerCase()));
  const [commonest] = values
    .filter(({ text }) => ticked.includes(text))
    .sort((a, b) => b.count - a.count);
  const into = (typed ?? commonest?.text ?? '').trim();
  const merge = ticked.filter((text) => text !== into);
  const ready = into !== '' && merge.length > 0;
  const submit = async () => {
    if (!ready) return;
    onClose();
    await addEdits(store, [{ column, merge, into }]);
  };
  const choose = (name: string) => {
    setColumn(name);
    setTicked([]);
    setTyped(undefined);
    setSearch('');
  };
  const action = (
    <Button kind="primary" disabled={!ready} onClick={submit}>
      {words.merge}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={action}>
      <p class="muted">{words.lead}</p>
      <Select
        label={words.column}
        value={column}
        options={columns.map((name) => ({ value: name, label: name }))}
        onChange={choose}
      />
      {values.length > LISTED && (
        <input
          type="search"
          aria-label={words.find}
          placeholder={words.find}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="value-list">
        {found.slice(0, LISTED).map(({ text, count }) => (
          <li key={text}>
            <label class="checkbox">
              <input
                type="checkbox"
                checked={ticked.includes(text)}
                onChange={({ currentTarget: { checked } }) =>
                  setTicked(checked ? [...ticked, text] : ticked.filter((each) => each !== text))
                }
              />
              {text}
            </label>
            <small class="muted">{store.t.value.output.rows(count)}</small>
          </li>
        ))}
      </ul>
      <Field label={words.into}>
        {(ties) => (
          <input
            {...ties}
            value={typed ?? into}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && submit()}
          />
        )}
      </Field>
    </Dialog>
  );
}
