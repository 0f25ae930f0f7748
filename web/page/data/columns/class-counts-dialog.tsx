import { useState } from 'preact/hooks';
import { useAnswer, useStore } from '../../state/index.ts';
import { Button, Checkbox, Dialog } from '../../ui/index.ts';
import { setCounts } from './counts.ts';

export function ClassCountsDialog({ initial, onClose }: { initial: string[]; onClose(): void }) {
  const store = useStore();
  const words = store.t.value.table.counts;
  const [ticked, setTicked] = useState(initial);
  const { value: columns = [] } = useAnswer((worker) => worker.data.numericColumns(), []);
  const chosen = columns.filter((name) => ticked.includes(name));
  const apply = (classCounts?: string[]) => {
    onClose();
    void setCounts(store, { classCounts });
  };
  const actions = (
    <>
      {store.work.value?.settings.classCounts && (
        <Button onClick={() => apply()}>{words.turnOff}</Button>
      )}
      <Button kind="primary" disabled={chosen.length < 2} onClick={() => apply(chosen)}>
        {words.apply}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={actions}>
      <p class="muted">{words.lead}</p>
      <div>
        {columns.map((name) => (
          <Checkbox
            key={name}
            label={name}
            value={ticked.includes(name)}
            onChange={(on) =>
              setTicked(on ? [...ticked, name] : ticked.filter((each) => each !== name))
            }
          />
        ))}
      </div>
    </Dialog>
  );
}
