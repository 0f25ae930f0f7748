import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { useStore } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';

/** In milliseconds. A way back stays for long enough to be decided on. */
const SHOWN_FOR = { news: 8000, remedy: 20_000 };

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
    const timer = setTimeout(
      () => {
        news.value = undefined;
      },
      SHOWN_FOR[told.remedy ? 'remedy' : 'news'],
    );
    return () => clearTimeout(timer);
  }, [told]);

  const remedy = () => {
    news.value = undefined;
    told?.remedy?.run();
  };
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
            {told.remedy && <Button onClick={remedy}>{told.remedy.label(t.value)}</Button>}
            <Dismiss message={news} />
          </div>
        )}
      </div>
    </section>
  );
}
