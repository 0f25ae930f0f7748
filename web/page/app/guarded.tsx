import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useMemo } from 'preact/hooks';
import { noticeOf, useStore } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';

/** A fault in one view leaves the rest of the page, and the work, in place. */
export function guarded(View: ComponentType): ComponentType {
  return function Guarded() {
    const { t, trained } = useStore();
    const [error, retry] = useErrorBoundary();
    const notice = useMemo(() => error && noticeOf(error), [error]);
    // It may have been a fault with one tree only.
    useEffect(() => void (error && retry()), [trained.value]);
    if (!error) return <View />;
    return (
      <Message kind="error" notice={notice}>
        {' '}
        <Button onClick={retry}>{t.value.page.tryAgain}</Button>
      </Message>
    );
  };
}
