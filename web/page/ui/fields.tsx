import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

export interface Option<T extends string> {
  value: T;
  label: string;
  disabled?: boolean;
}

export function optionsOf<T extends string>(
  labels: Record<T, string>,
  values: readonly T[] = Object.keys(labels) as T[],
): Option<T>[] {
  return values.map((value) => ({ value, label: labels[value] }));
}

export interface Labelled {
  label: string;
  /** One plain sentence. */
  help?: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

interface Valued<T> extends Labelled {
  value: T;
  onChange(value: T): void;
}

/** The attributes that tie a control to its label and help. */
interface Ties {
  id: string;
  'aria-describedby'?: string;
}

function Help({ id, text }: { id: string; text?: string }) {
  return text ? (
    <p class="help" id={id}>
      {text}
    </p>
  ) : null;
}

/** A label and help around any control: `<Field label="…">{(ties) => <input {...ties} />}</Field>`. */
export function Field(props: Labelled & { children(ties: Ties): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? 'visually-hidden' : 'field-label'}>
        {props.label}
      </label>
      {props.children({ id, 'aria-describedby': props.help && `${id}-help` })}
      <Help id={`${id}-help`} text={props.help} />
    </div>
  );
}

type Choosing<T extends string> = Valued<T> & { options: readonly Option<T>[] };

export function Select<T extends string>({ value, options, onChange, ...field }: Choosing<T>) {
  return (
    <Field {...field}>
      {(ties) => (
        <select {...ties} value={value} onChange={(e) => onChange(e.currentTarget.value as T)}>
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Radio buttons side by side. */
export function Segmented<T extends string>(props: Choosing<T>) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={props.help && id}>
      <legend class={props.hideLabel ? 'visually-hidden' : 'field-label'}>{props.label}</legend>
      <div class="segmented">
        {props.options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              value={option.value}
              checked={option.value === props.value}
              disabled={option.disabled}
              onChange={() => props.onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      <Help id={id} text={props.help} />
    </fieldset>
  );
}

export function Checkbox(props: Omit<Valued<boolean>, 'hideLabel'> & { disabled?: boolean }) {
  const id = useId();
  return (
    <div class="field">
      <label class="checkbox">
        <input
          type="checkbox"
          checked={props.value}
          disabled={props.disabled}
          aria-describedby={props.help && id}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
        {props.label}
      </label>
      <Help id={id} text={props.help} />
    </div>
  );
}
