import type { Option } from './fields.tsx';
import { rove } from './roving.ts';

interface Props<T extends string> {
  label: string;
  tabs: readonly Option<T>[];
  /** Undefined while the panel is closed. */
  value: T | undefined;
  onChange(value: T): void;
  /** The id of the `tabpanel`. */
  panel?: string;
}

export function Tabs<T extends string>({ label, tabs, value, onChange, panel }: Props<T>) {
  const stop = value ?? tabs[0]?.value;
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => rove(event, '[role=tab]', ['ArrowLeft', 'ArrowRight'])?.click()}
    >
      {tabs.map((tab) => (
        <button
          key={tab.value}
          type="button"
          role="tab"
          aria-selected={tab.value === value}
          aria-controls={tab.value === value ? panel : undefined}
          tabIndex={tab.value === stop ? 0 : -1}
          onClick={() => onChange(tab.value)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
