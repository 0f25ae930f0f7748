import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface Props {
  title: string;
  class?: string;
  startOpen?: boolean;
  /** Stands in the content's place. */
  whileClosed?: ComponentChildren;
  children: ComponentChildren;
}

/** Its content exists only while it is open. */
export function Disclosure({
  title,
  class: extra = '',
  startOpen = false,
  whileClosed,
  children,
}: Props) {
  const [open, setOpen] = useState(startOpen);
  return (
    <div class={`disclosure ${extra}`}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {title}
        <Icon name={open ? 'up' : 'down'} />
      </button>
      {open ? <div class="stack">{children}</div> : whileClosed}
    </div>
  );
}
