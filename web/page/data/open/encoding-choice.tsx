import { useId } from 'preact/hooks';
import { encodingName } from '../../../core/table/read/encodings.ts';
import { useStore } from '../../state/index.ts';

interface Props {
  /** One line of the file, in each encoding. */
  lines: { encoding: string; text: string }[];
  value?: string;
  onChange(encoding: string): void;
}

export function EncodingChoice({ lines, value, onChange }: Props) {
  const words = useStore().t.value.table.lines;
  const id = useId();
  if (lines.length < 2) return null;
  return (
    <fieldset class="field encoding-choice">
      <legend class="field-label">{words.encodings}</legend>
      <div>
        {lines.map(({ encoding, text }) => (
          <label key={encoding}>
            <input
              type="radio"
              name={id}
              checked={encoding === value}
              onChange={() => onChange(encoding)}
            />
            <span>{text}</span>
            <small class="muted">{encodingName(encoding)}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
