import { useState } from 'preact/hooks';
import { notice } from '../../core/text/notice.ts';
import { t } from '../state/preferences.ts';
import { Button } from './button.tsx';
import { Message } from './message.tsx';

/** Says when it has copied, or that the browser would not let it. Key it by what it copies. */
export function CopyButton({ copy, children }: { copy(): Promise<void>; children: string }) {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const run = async () => {
    try {
      await copy();
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  };
  return (
    <>
      {outcome === 'refused' && <Message kind="error" notice={notice('cannotCopy')} />}
      <Button icon={outcome === 'copied' ? 'check' : 'copy'} aria-live="polite" onClick={run}>
        {outcome === 'copied' ? t.value.output.export.copied : children}
      </Button>
    </>
  );
}
