import type { ColumnRole } from '../../../core/table/types.ts';
import { useAnswer, useStore } from '../../state/index.ts';
import { Button, Message } from '../../ui/index.ts';
import { setUsed } from './edit-plan.ts';

/** The columns, in use or not, that only memorise rows. The examples have none. */
export function useMemorising(): ColumnRole[] {
  const own = useStore().trained.value?.work?.source.kind !== 'sample';
  return useAnswer((worker) => (own ? worker.data.memorising() : undefined), []).value ?? [];
}

/** Says which of them are left out, and warns of one that is not. */
export function Memorising({ columns, features }: { columns: ColumnRole[]; features: number }) {
  const store = useStore();
  const { start: words, columns: list } = store.t.value.table;
  const leftOut = columns.filter(({ role }) => role === 'left-out').map(({ name }) => name);
  const used = columns.find(({ role }) => role === 'feature');
  return (
    <>
      {leftOut.length > 0 && <p class="help identifiers">{words.leftOut(leftOut)}</p>}
      {used && (
        <Message kind="warning">
          <p>{words.inUse(used.name)}</p>
          {features > 1 && (
            <Button onClick={() => setUsed(store, used, false)}>{list.leaveOut}</Button>
          )}
        </Message>
      )}
    </>
  );
}
