import { useState } from 'preact/hooks';
import { notice } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';
import { Button, type ButtonProps } from './button.tsx';
import { Message } from './message.tsx';

interface Props extends Pick<ButtonProps, 'kind'> {
  copy(): Promise<void>;
  children: string;
}

/** Says when it has copied, or that the browser would not let it. Key it by what it copies. */
export function CopyButton({ copy, kind, children }: Props) {
  const { t } = useStore();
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
      <Button
        kind={kind}
        icon={outcome === 'copied' ? 'check' : 'copy'}
        aria-live="polite"
        onClick={run}
      >
        {outcome === 'copied' ? t.value.output.export.copied : children}
      </Button>
    </>
  );
}
