// Numbers and dates are typed into text boxes. A browser's number box drops the characters that it
// does not expect, so that `0,3` becomes 3, and its date box reports every year that is half typed.
import { parseDate } from '../../core/table/values/dates.ts';
import { parseTime } from '../../core/table/values/times.ts';
import { typedNumber } from '../../core/wording/typed-number.ts';
import { useStore } from '../state/index.ts';
import { DraftInput } from './draft-input.tsx';
import { Field, type Labelled } from './fields.tsx';
import { Icon } from './icon.tsx';

interface DateProps extends Labelled {
  value: string;
  /** Gives the number that the date is read as; an empty box is null. */
  onChange(date: number | null): void;
}

export function DateInput({ value, onChange, ...field }: DateProps) {
  const { t } = useStore();
  const timed = value !== '' && !Number.isNaN(parseTime(value));
  const parse = (text: string) => (timed ? parseTime(text) : parseDate(text, 'day-first'));
  const dateOf = (text: string) => (text === '' ? null : parse(text));
  // With the year last, the day and the month could be either way round.
  const isFaulty = (text: string) =>
    !(timed || /^$|^\d{4}\D/.test(text)) || Number.isNaN(dateOf(text));
  return (
    <Field {...field}>
      {(ties) => (
        <DraftInput
          {...ties}
          class="date"
          value={value}
          faultOf={(text) =>
            isFaulty(text) ? (timed ? t.value.table.typeTime : t.value.page.typeDate) : ''
          }
          onCommit={(text) => onChange(dateOf(text))}
        />
      )}
    </Field>
  );
}

interface NumberProps extends Labelled {
  value: number | null;
  /** An empty box is null. */
  onChange(value: number | null): void;
  min?: number;
  max?: number;
  /** 1 allows whole numbers alone, and gives the box arrows. */
  step?: 1 | 'any';
  placeholder?: string;
}

/** ARIA has no exponents. */
const ariaNumber = (number?: number | null) =>
  number == null || String(number).includes('e') ? undefined : number;

export function NumberInput(props: NumberProps) {
  const { value, onChange, min = -Infinity, max = Infinity, step, placeholder, ...field } = props;
  const { page } = useStore().t.value;
  const whole = step === 1;
  const read = (text: string) => (text.trim() === '' ? null : typedNumber(text, whole));
  const allowed = (number: number | null) =>
    number === null || (number >= min && number <= max && (!whole || Number.isInteger(number)));
  function stepped(from: number | null, by: number): number {
    const next = from === null ? 1 : Number((from + by).toPrecision(15));
    return Math.min(max, Math.max(min, next));
  }
  // A limit that only keeps a number within its type is not worth telling.
  const told = (limit: number) => (Math.abs(limit) < 1e9 ? limit : undefined);
  const wanted = page.typeNumber(field.label, whole, told(min), told(max));
  return (
    <Field {...field}>
      {(ties) => (
        <span class="number-box">
          <DraftInput
            {...ties}
            role="spinbutton"
            aria-valuenow={ariaNumber(value)}
            aria-valuemin={ariaNumber(told(min))}
            // A phone's number pad has no minus.
            inputMode={min < 0 ? undefined : whole ? 'numeric' : 'decimal'}
            placeholder={placeholder}
            value={String(value ?? '')}
            faultOf={(text) => (allowed(read(text)) ? '' : wanted)}
            stepped={(text, by) => (allowed(read(text)) ? String(stepped(read(text), by)) : text)}
            onCommit={(text) => onChange(read(text))}
          />
          {whole &&
            [1, -1].map((by) => (
              // The arrow keys do the same.
              <span key={by} aria-hidden="true" onClick={() => onChange(stepped(value, by))}>
                <Icon name={by > 0 ? 'up' : 'down'} />
              </span>
            ))}
        </span>
      )}
    </Field>
  );
}
