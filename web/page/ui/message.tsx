import type { ComponentChildren } from 'preact';
import { type Notice, sayWithoutFlags } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';
import { Icon } from './icon.tsx';

interface Props {
  /** An error is an `alert`. */
  kind?: 'info' | 'warning' | 'error';
  notice?: Notice;
  children?: ComponentChildren;
}

/** Draws nothing when it has neither a notice nor children. */
export function Message({ kind = 'info', notice, children }: Props) {
  const { t } = useStore();
  if (!notice && !children) return null;
  return (
    <div class={`message ${kind}`} role={kind === 'error' ? 'alert' : undefined}>
      <Icon name={kind === 'info' ? 'info' : 'warning'} />
      <div class="message-text">
        {notice && sayWithoutFlags(notice, t.value)}
        {children}
      </div>
    </div>
  );
}
