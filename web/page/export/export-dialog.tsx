import './export.css';
import { signal } from '@preact/signals';
import { useFeature, useStore } from '../state/index.ts';
import { Dialog, optionsOf, Segmented } from '../ui/index.ts';
import { CodeExport } from './code-export.tsx';
import { PictureExport } from './picture-export.tsx';
import { SqlExport } from './sql-export.tsx';
import { TikzExport } from './tikz-export.tsx';

const kinds = ['picture', 'report', 'text', 'rules', 'sql', 'python', 'tikz', 'dot'] as const;

function createExportChoices() {
  const kind = signal<(typeof kinds)[number]>('picture');

  return { kind };
}

export function ExportDialog({ onClose }: { onClose(): void }) {
  const { t } = useStore();
  const { kind } = useFeature(createExportChoices);
  const words = t.value.output.export;
  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <div class="export-kinds">
        <Segmented
          hideLabel
          label={words.format}
          help={words.about[kind.value]}
          value={kind.value}
          options={optionsOf(words.names, kinds)}
          onChange={(value) => {
            kind.value = value;
          }}
        />
      </div>
      {kind.value === 'picture' ? (
        <PictureExport />
      ) : kind.value === 'tikz' ? (
        <TikzExport />
      ) : kind.value === 'sql' ? (
        <SqlExport />
      ) : (
        <CodeExport key={kind.value} format={kind.value} />
      )}
    </Dialog>
  );
}
