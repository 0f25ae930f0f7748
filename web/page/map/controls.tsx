import { DRAWN_LABELS } from '../../core/map/drawn.ts';
import type { Frame } from '../../core/map/frame.ts';
import { NOISE_STEPS, patternNames } from '../../core/map/patterns.ts';
import { definitions } from '../../core/settings/definitions.ts';
import { useFeature, useStore } from '../state/index.ts';
import {
  Button,
  Field,
  Menu,
  NumberInput,
  optionsOf,
  PaletteMark,
  Segmented,
  Select,
} from '../ui/index.ts';
import { createDrawing } from './drawing.ts';
import { createMapState, tools } from './state.ts';

export function DrawButton() {
  const { embedded, t } = useStore();
  const { startDrawing } = useFeature(createDrawing);
  return embedded ? null : (
    <Button icon="edit" onClick={startDrawing}>
      {t.value.map.draw.start}
    </Button>
  );
}

function SplitKinds() {
  const { embedded, model, setSettings, t } = useStore();
  const { map } = t.value;
  const { schema, settings } = model.value;
  if (embedded || !schema.features.some(({ type }) => type === 'numeric')) return null;
  return (
    <Segmented
      label={map.splits}
      hideLabel
      value={settings.oblique}
      options={optionsOf(map.splitKinds, definitions.oblique.values)}
      onChange={(kind) => setSettings({ oblique: kind === 'off' ? undefined : kind })}
    />
  );
}

export function AxisControls({ frame }: { frame: Frame | undefined }) {
  const { model, setView, t } = useStore();
  const { map } = t.value;
  const options = model.value.schema.features.map(({ name }) => ({ value: name, label: name }));
  const [across = '', up = ''] = [frame?.across.feature.name, frame?.up.feature.name];
  // Choosing the other axis's feature swaps the two.
  const setAcross = (name: string) => setView({ mapAxes: [name, name === up ? across : up] });
  const setUp = (name: string) => setView({ mapAxes: [name === across ? up : across, name] });
  return (
    <div class="map-controls">
      <div class="map-axis-pickers">
        <Select label={map.across} value={across} options={options} onChange={setAcross} />
        <Select label={map.up} value={up} options={options} onChange={setUp} />
      </div>
      <div class="map-controls-end">
        <SplitKinds />
        <DrawButton />
      </div>
    </div>
  );
}

/** The classes drawn so far, and one more. */
function Brushes() {
  const { model, t } = useStore();
  const { brush, tool } = useFeature(createMapState);
  const drawn = model.value.schema.classes!;
  const fresh = drawn.includes(brush.value)
    ? DRAWN_LABELS.find((label) => !drawn.includes(label))
    : brush.value;
  const labels = DRAWN_LABELS.filter((label) => drawn.includes(label) || label === fresh);
  return (
    <fieldset class="map-brushes" aria-label={t.value.map.draw.brush}>
      {labels.map((label) => (
        <Button
          key={label}
          kind="quiet"
          aria-pressed={tool.value === 'paint' && label === brush.value}
          onClick={() => {
            brush.value = label;
            tool.value = 'paint';
          }}
        >
          <PaletteMark slot={DRAWN_LABELS.indexOf(label)} />
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

export function DrawControls() {
  const { phone, t } = useStore();
  const { tool } = useFeature(createMapState);
  const { clearDrawing, generate, pattern } = useFeature(createDrawing);
  const { draw } = t.value.map;
  const { noise, seed } = pattern.value ?? { noise: 0, seed: null };
  const patterns = patternNames.map((name) => ({
    label: draw.patterns[name],
    onSelect: () => generate({ pattern: name }),
  }));
  return (
    <>
      <div class="map-controls map-tools">
        <Segmented
          label={draw.tool}
          hideLabel
          value={tool.value}
          options={optionsOf(draw.tools, tools)}
          onChange={(next) => {
            tool.value = next;
          }}
        />
        <Brushes />
        {!phone.value && <SplitKinds />}
      </div>
      <div class="map-controls">
        {phone.value && <SplitKinds />}
        <Menu label={draw.pattern} groups={[{ items: patterns }]} />
        <fieldset class="map-controls" disabled={!pattern.value}>
          <Field label={draw.noise}>
            {(ties) => (
              <input
                {...ties}
                type="range"
                max={1}
                step={1 / NOISE_STEPS}
                value={noise}
                onInput={(event) => generate({ noise: event.currentTarget.valueAsNumber }, 'noise')}
              />
            )}
          </Field>
          <NumberInput
            label={draw.seed}
            value={seed}
            min={1}
            max={999_999}
            step={1}
            onChange={(next) => generate({ seed: next ?? 1 })}
          />
        </fieldset>
        <div class="map-controls-end">
          <Button kind="quiet" icon="trash" onClick={clearDrawing}>
            {draw.clear}
          </Button>
        </div>
      </div>
    </>
  );
}
