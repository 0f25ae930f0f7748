import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { notice } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';

type Attributes = Pick<
  ComponentProps<'input'>,
  'id' | 'type' | 'class' | 'placeholder' | 'role' | 'inputMode' | 'aria-valuenow' | 'aria-valuemin'
>;

interface Props extends Attributes {
  value: string;
  onCommit(text: string): void;
  /** What is wrong with a text, or nothing. */
  faultOf?(text: string): string;
  /** The text that an arrow key makes of the one in the box. */
  stepped?(text: string, by: 1 | -1): string;
}

/**
 * An input that keeps what is being typed through any redraw, and reports it on Enter, on leaving,
 * and before a tap anywhere else. From then on it shows `value`, so a refused text never lingers.
 */
export function DraftInput({ value, onCommit, faultOf, stepped, ...rest }: Props) {
  const { failure } = useStore();
  const input = useRef<HTMLInputElement>(null);
  const [shown, show] = useState<string>();
  // Ahead of `shown`, which changes only at the next redraw.
  const draft = useRef<string>(undefined);
  function setDraft(text?: string): void {
    draft.current = text;
    show(text);
  }

  function commit(text = draft.current): void {
    // A box that is being removed gets a last `change`.
    if (text === undefined || !input.current) return;
    setDraft(undefined);
    input.current.value = value;
    const fault = faultOf?.(text);
    if (fault) failure.value = notice('entryRefused', text.slice(0, 60), fault);
    else onCommit(text);
  }

  // On a touch screen, a tap on a button leaves the focus in the box.
  useLayoutEffect(() => {
    const beforeTap = ({ target }: Event) => target === input.current || commit();
    addEventListener('pointerdown', beforeTap, true);
    return () => removeEventListener('pointerdown', beforeTap, true);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const by = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : undefined;
    if (event.key === 'Enter') commit();
    else if (by && stepped) {
      event.preventDefault();
      commit(stepped(draft.current ?? value, by));
    } else if (event.key === 'Escape' && draft.current !== undefined) {
      event.preventDefault();
      event.stopPropagation();
      setDraft(undefined);
    }
  }

  return (
    <input
      {...(rest as object)}
      ref={input}
      value={shown ?? value}
      autocomplete="off"
      // With nothing half typed, Ctrl+Z is the page's undo.
      data-settled={shown === undefined ? '' : undefined}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={() => commit()}
      onBlur={() => commit()}
      onKeyDown={onKeyDown}
    />
  );
}
