import { checkSettings } from '../../core/settings/check.ts';
import {
  type Definition,
  definitions,
  type SettingName,
  type Settings,
} from '../../core/settings/definitions.ts';
import type { SettingText } from '../../core/text/en/settings.ts';
import { useStore } from '../state/index.ts';
import { Checkbox, NumberInput, Select } from '../ui/index.ts';

interface Props {
  name: SettingName;
  settings: Settings;
  /** Replaces the setting's own sentence. */
  help?: string;
  /** Replaces the plain change of this one setting. */
  onChange?(patch: Partial<Settings>): void;
}

/** Alpha and cp are two ways to say one thing. */
const EXCLUDES: Partial<Record<SettingName, Partial<Settings>>> = {
  alpha: { cp: undefined },
  cp: { alpha: undefined },
};

/** The control that a setting's definition calls for. */
export function SettingControl({ name, settings, help, onChange }: Props) {
  const { attempt, model, setSettings, t } = useStore();
  const definition: Definition = definitions[name];
  const words: SettingText = t.value.settings[name];
  const { page } = t.value;
  const field = { label: words.label, help: help ?? words.help };
  const value = settings[name];
  const set = (next: unknown) =>
    attempt(() => {
      const patch = { [name]: next };
      if (next !== undefined) checkSettings(patch);
      (onChange ?? setSettings)({ ...EXCLUDES[name], ...patch });
    });

  switch (definition.kind) {
    case 'choice': {
      const { values } = definition;
      if (values.length === 2 && values.includes('on')) {
        return (
          <Checkbox {...field} value={value === 'on'} onChange={(on) => set(on ? 'on' : 'off')} />
        );
      }
      const regression = !model.value.schema.classes;
      const options = values
        .filter((option) => name !== 'criterion' || (option === 'variance') === regression)
        .map((option) => ({ value: option, label: words.values![option]! }));
      return <Select {...field} value={value as string} options={options} onChange={set} />;
    }
    case 'number':
      return (
        <NumberInput
          {...field}
          value={value as number | null}
          min={definition.min}
          max={definition.max}
          step={definition.whole ? 1 : 'any'}
          placeholder={definition.group === 'pruning' ? page.automatic : page.none}
          onChange={(next) => set(next ?? (definition.initial === null ? null : undefined))}
        />
      );
    default: {
      // Picking a column puts it first, ahead of those picked before.
      const order = (value as string[] | null) ?? [];
      const columns = model.value.schema.features.map((feature) => feature.name);
      // A column that is left out wins no ties, until it is ticked again.
      const inForce = order.filter((column) => columns.includes(column));
      const options = [
        { value: '', label: page.leftmost },
        ...columns.map((column) => ({
          value: column,
          label: column === inForce[0] ? inForce.join(' › ') : column,
        })),
      ];
      const pick = (first: string) =>
        set(first ? [first, ...order.filter((column) => column !== first)] : undefined);
      return <Select {...field} value={inForce[0] ?? ''} options={options} onChange={pick} />;
    }
  }
}
