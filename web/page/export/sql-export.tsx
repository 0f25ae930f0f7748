import { signal } from '@preact/signals';
import { type Dialect, databaseNames, dialects } from '../../core/export/sql/dialects.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Checkbox, Field, optionsOf, Select } from '../ui/index.ts';
import { CodeExport } from './code-export.tsx';

const ANY_TYPE = 'any-type';

function createSqlChoices() {
  return {
    database: signal<Dialect | typeof ANY_TYPE>(dialects[0]),
    table: signal(''),
    exactNames: signal(false),
  };
}

export function SqlExport() {
  const { t } = useStore();
  const { database, table, exactNames } = useFeature(createSqlChoices);
  const words = t.value.output.export;
  const dialect = database.value === ANY_TYPE ? undefined : database.value;
  // Only there do quotes decide whether a name's case counts.
  const asksNames = dialect === 'postgres';
  const options = {
    dialect,
    table: table.value.trim() || undefined,
    exactNames: asksNames && exactNames.value,
  };
  return (
    <CodeExport format="sql" options={options}>
      <Select
        label={words.database}
        value={database.value}
        options={[...optionsOf(databaseNames, dialects), { value: ANY_TYPE, label: words.anyType }]}
        onChange={(value) => {
          database.value = value;
        }}
      />
      <Field label={words.table}>
        {(ties) => (
          <input
            {...ties}
            type="text"
            spellcheck={false}
            placeholder="data"
            value={table.value}
            onInput={(event) => {
              table.value = event.currentTarget.value;
            }}
          />
        )}
      </Field>
      {asksNames && (
        <Checkbox
          label={words.exactNames}
          value={exactNames.value}
          onChange={(on) => {
            exactNames.value = on;
          }}
        />
      )}
    </CodeExport>
  );
}
