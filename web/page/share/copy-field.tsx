import { useRef, useState } from 'preact/hooks';
import { t } from '../state/index.ts';
import { Button, Field } from '../ui/index.ts';

interface Props {
  label: string;
  help: string;
  text: string;
  kind?: 'primary';
}

/** Some text to take away. Where the clipboard is forbidden, it is left selected for the keyboard. */
export function CopyField({ label, help, text, kind }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      box.current?.select();
    }
  };
  const done = copied === text;
  return (
    <Field label={label} help={help}>
      {(ties) => (
        <div class="copy-field">
          <input
            {...ties}
            ref={box}
            type="text"
            readOnly
            value={text}
            onFocus={() => box.current?.select()}
          />
          <Button kind={kind} icon={done ? 'check' : 'copy'} aria-live="polite" onClick={copy}>
            {done ? t.value.share.copied : t.value.share.copy}
          </Button>
        </div>
      )}
    </Field>
  );
}
