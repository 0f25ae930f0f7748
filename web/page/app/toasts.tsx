import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { useStore } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';

const PASSING_MS = 8000;

function Dismiss({ message }: { message: Signal<unknown> }) {
  const { t } = useStore();
  const onClick = () => {
    message.value = undefined;
  };
  return <Button kind="quiet" icon="close" label={t.value.page.dismiss} onClick={onClick} />;
}

export function Toasts() {
  const { failure, news, t } = useStore();
  const told = news.value;
  useEffect(() => {
    if (!told) return;
    const timer = setTimeout(() => {
      news.value = undefined;
    }, PASSING_MS);
    return () => clearTimeout(timer);
  }, [told]);

  return (
    <section class="toasts" aria-label={t.value.page.messages}>
      {failure.value && (
        <div class="toast error">
          <Message kind="error" notice={failure.value} />
          <Dismiss message={failure} />
        </div>
      )}
      <div aria-live="polite">
        {told && (
          <div class="toast">
            <Message notice={told} />
            <Dismiss message={news} />
          </div>
        )}
      </div>
    </section>
  );
}
