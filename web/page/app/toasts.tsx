import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { failure, news, t } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';

const PASSING_MS = 8000;

function Dismiss({ message }: { message: Signal<unknown> }) {
  const onClick = () => {
    message.value = undefined;
  };
  return <Button kind="quiet" icon="close" label={t.value.page.dismiss} onClick={onClick} />;
}

export function Toasts() {
  const told = news.value;
  const dismiss = () => {
    news.value = undefined;
  };
  useEffect(() => {
    if (!told || told.action) return;
    const timer = setTimeout(dismiss, PASSING_MS);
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
            <Message notice={told.notice} />
            {told.action && (
              <Button
                onClick={() => {
                  dismiss();
                  told.action?.run();
                }}
              >
                {told.action.label}
              </Button>
            )}
            <Dismiss message={news} />
          </div>
        )}
      </div>
    </section>
  );
}
