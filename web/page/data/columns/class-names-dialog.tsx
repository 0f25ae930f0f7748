import { useStore } from '../../state/index.ts';
import { Button, ClassMark, Dialog, DraftInput } from '../../ui/index.ts';
import { setClassName } from './edit-plan.ts';

interface Props {
  classes: string[];
  names: Record<string, string>;
  onClose(): void;
}

export function ClassNamesDialog({ classes, names, onClose }: Props) {
  const store = useStore();
  const { t } = store;
  const words = t.value.table.classNames;
  const given = new Map(Object.entries(names));
  const done = (
    <Button kind="primary" onClick={onClose}>
      {words.done}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={done}>
      <p class="muted">{words.lead}</p>
      {classes.map((label, index) => (
        <div key={label} class="class-name">
          <label for={`class-name-${index}`}>
            <ClassMark index={index} /> {label}
          </label>
          <DraftInput
            id={`class-name-${index}`}
            value={given.get(label) ?? ''}
            placeholder={label}
            onCommit={(name) => setClassName(store, label, name)}
          />
        </div>
      ))}
    </Dialog>
  );
}
