import { useState } from 'preact/hooks';
import { type FixedValue, UNKNOWN } from '../../core/map/frame.ts';
import { formatDate } from '../../core/wording/dates.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Button, DateInput, NumberInput, Select } from '../ui/index.ts';
import { createMapState } from './state.ts';

const SHOWN_AT_FIRST = 6;

function HeldValue({ feature: { name, type, levels, date }, value }: FixedValue) {
  const { t } = useStore();
  const { held } = useFeature(createMapState);
  const hold = (next: number | null) => {
    const values = new Map(held.peek());
    if (next === null) values.delete(name);
    else values.set(name, next);
    held.value = values;
  };
  if (date && Number.isFinite(value))
    return <DateInput label={name} value={formatDate(value)} onChange={hold} />;
  if (type === 'numeric') return <NumberInput label={name} value={value} onChange={hold} />;
  const options = [
    ...levels.map((label, code) => ({ value: String(code), label })),
    { value: String(UNKNOWN), label: t.value.map.unknown },
  ];
  return (
    <Select label={name} value={String(value)} options={options} onChange={(to) => hold(+to)} />
  );
}

/** The features that the tree asks about and the axes do not show. */
export function HeldFeatures({ features }: { features: FixedValue[] }) {
  const { t } = useStore();
  const { map } = t.value;
  const [all, setAll] = useState(false);
  const shown = all ? features : features.slice(0, SHOWN_AT_FIRST);
  if (features.length === 0) return null;
  return (
    <fieldset class="map-held">
      <legend class="help">{map.held}</legend>
      <div class="map-controls">
        {shown.map((one) => (
          <HeldValue key={one.feature.name} {...one} />
        ))}
        {shown.length < features.length && (
          <Button kind="quiet" onClick={() => setAll(true)}>
            {map.moreHeld(features.length - shown.length)}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
