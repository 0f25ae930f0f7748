import { useRef } from 'preact/hooks';
import { useStore } from '../state/index.ts';
import { CopyButton, Field } from '../ui/index.ts';

interface Props {
  label: string;
  help: string;
  text: string;
  kind?: 'primary';
}

/** Some text to take away. Where the clipboard is forbidden, it is left selected for the keyboard. */
export function CopyField({ label, help, text, kind }: Props) {
  const { t } = useStore();
  const box = useRef<HTMLInputElement>(null);
  const copy = () => {
    box.current!.select();
    return navigator.clipboard.writeText(text);
  };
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
          <CopyButton key={text} kind={kind} copy={copy}>
            {t.value.share.copy}
          </CopyButton>
        </div>
      )}
    </Field>
  );
}
