import './homework.css';
import { useId, useState } from 'preact/hooks';
import { variantNumber } from '../../core/homework/student-number.ts';
import type { SetHomework } from '../../core/homework/types.ts';
import { handoutWords } from '../../core/text/handouts.ts';
import type { Notice } from '../../core/text/notice.ts';
import { noticeOf, useStore } from '../state/index.ts';
import { Button, Dialog, Field, Message } from '../ui/index.ts';

export interface Invitation {
  homework: SetHomework;
  onClose(): void;
}

export function StudentDialog({ homework, onClose }: Invitation) {
  const { ask, openWork, t } = useStore();
  const words = handoutWords(t.value).homework.student;
  const form = useId();
  const [typed, setTyped] = useState('');
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Notice>();
  const number = variantNumber(typed, homework.count);

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    if (!number || busy) return;
    setBusy(true);
    try {
      const work = await ask((worker) => worker.homework.variant(homework, number));
      await openWork(work, { practice: { arithmetic: 'scores' } }, { received: true });
      onClose();
    } catch (error) {
      setFailure(noticeOf(error));
      setBusy(false);
    }
  }

  const actions = (
    <Button kind="primary" type="submit" form={form} disabled={!number || busy}>
      {number ? words.open(number) : words.start}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={actions}>
      <form id={form} class="stack" onSubmit={start}>
        <Field label={words.number} help={words.numberHelp}>
          {(ties) => (
            <input
              {...ties}
              type="text"
              inputMode="numeric"
              autocomplete="off"
              autofocus
              readOnly={busy}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          )}
        </Field>
        <Message kind="error" notice={failure} />
      </form>
    </Dialog>
  );
}
