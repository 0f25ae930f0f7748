import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useStore } from '../state/index.ts';
import { Button } from './button.tsx';

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Buttons along the bottom. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is mounted. */
export function Dialog({ title, onClose, wide, actions, children }: Props) {
  const { t } = useStore();
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    // Closing, unlike removal, hands the focus back to what opened it.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      onClose={onClose}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={t.value.page.close} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
