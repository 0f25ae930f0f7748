import { useRef } from 'preact/hooks';
import { fileSource } from '../data/open/draft.ts';
import { createSecondTables } from '../data/second/state.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';

export function TestTableButton() {
  const { t } = useStore();
  const { use } = useFeature(createSecondTables);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div>
      <Button icon="table" onClick={() => picker.current!.click()}>
        {t.value.assess.second.choose}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) void use('test', { source: fileSource(file), reading: {} });
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
