import './reading-controls.css';
import { encodings } from '../../../core/table/read/encodings.ts';
import { separators } from '../../../core/table/read/separators.ts';
import type { ReadOptions } from '../../../core/table/types.ts';
import { useStore } from '../../state/index.ts';
import { DraftInput, Field, NumberInput, type Option, optionsOf, Select } from '../../ui/index.ts';
import type { HowRead } from '../worker.ts';
import type { Draft } from './draft.ts';

interface DetectedProps<T extends string> {
  label: string;
  options: Option<T>[];
  chosen: T | undefined;
  found?: string;
  onChange(value: T | undefined): void;
}

/** A choice that is made for the user until they make it. */
function Detected<T extends string>({ label, options, chosen, found, onChange }: DetectedProps<T>) {
  const { t } = useStore();
  const foundLabel = options.find(({ value }) => value === found)?.label ?? found;
  const automatic = {
    value: '' as const,
    label: t.value.table.reading.automatic(chosen ? undefined : foundLabel),
  };
  return (
    <Select<T | ''>
      label={label}
      value={chosen ?? ''}
      options={[automatic, ...options]}
      onChange={(value) => onChange(value || undefined)}
    />
  );
}

interface Props extends Pick<Draft, 'source' | 'reading'> {
  /** Absent while the table is being read, and where it is refused. */
  preview: HowRead | undefined;
  onChange(reading: ReadOptions): void;
}

/** An undefined value hands an option back to detection. */
export function patched(reading: ReadOptions, patch: ReadOptions): ReadOptions {
  const all = Object.entries({ ...reading, ...patch });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

const BY_LINE = ['headerLine', 'firstLine', 'skipLast'] as const;

export function ReadingControls({ source, reading, preview, onChange }: Props) {
  const { t } = useStore();
  const words = t.value.table.reading;
  const setReading = (patch: ReadOptions) => onChange(patched(reading, patch));
  const found = preview?.reading;
  const format = found?.format ?? (/\.xls[xm]$/i.test(source.name) ? 'xlsx' : 'text');
  // Lines are chosen by pointing, as far as the preview shows them.
  const byLine = !preview || BY_LINE.some((option) => reading[option] !== undefined);
  const yesOrNo = (value?: boolean) => (value === undefined ? undefined : value ? 'yes' : 'no');
  return (
    <div class="reading-controls">
      {format === 'xlsx' && (
        <Detected
          label={words.sheet}
          options={(found?.sheets ?? (reading.sheet ? [reading.sheet] : [])).map((value) => ({
            value,
            label: value,
          }))}
          chosen={reading.sheet}
          found={found?.sheet}
          onChange={(sheet) => setReading({ sheet })}
        />
      )}
      {source.kind === 'file' && format !== 'xlsx' && (
        <Detected
          label={words.encoding}
          options={optionsOf(encodings)}
          chosen={reading.encoding}
          found={found?.encoding}
          onChange={(encoding) => setReading({ encoding })}
        />
      )}
      {format === 'text' && (
        <Detected
          label={words.separator}
          options={optionsOf(words.separators, separators)}
          chosen={reading.separator}
          found={found?.separator}
          onChange={(separator) => setReading({ separator })}
        />
      )}
      {format !== 'arff' && (
        <Detected
          label={words.header}
          options={optionsOf(words.headers)}
          chosen={yesOrNo(reading.header)}
          found={yesOrNo(found?.header)}
          onChange={(value) => setReading({ header: value && value === 'yes' })}
        />
      )}
      <Detected
        label={words.decimal}
        options={optionsOf(words.decimals)}
        chosen={reading.decimal}
        onChange={(decimal) => setReading({ decimal })}
      />
      {(preview?.hasDates || reading.dateOrder) && (
        <Detected
          label={words.dateOrder}
          options={optionsOf(words.dateOrders)}
          chosen={reading.dateOrder}
          onChange={(dateOrder) => setReading({ dateOrder })}
        />
      )}
      {byLine &&
        BY_LINE.map((option) => (
          <NumberInput
            key={option}
            label={t.value.table.lines[option]}
            value={reading[option] ?? null}
            min={option === 'skipLast' ? 0 : 1}
            step={1}
            placeholder={words.automatic()}
            onChange={(value) => setReading({ [option]: value ?? undefined })}
          />
        ))}
      <Field label={words.markers}>
        {(ties) => (
          <DraftInput
            {...ties}
            value={(reading.missingMarkers ?? preview?.markers ?? []).join(', ')}
            placeholder={words.onlyEmpty}
            onCommit={(text) =>
              setReading({
                missingMarkers: text
                  .split(/[,，]/)
                  .map((marker) => marker.trim())
                  .filter(Boolean),
              })
            }
          />
        )}
      </Field>
    </div>
  );
}
