import './second.css';
import { createPredictSource } from '../../predict/source.ts';
import { useFeature, useStore } from '../../state/index.ts';
import { Dialog } from '../../ui/index.ts';
import { createDraft, type Draft } from '../open/draft.ts';
import { createSecondTables } from './state.ts';

/** Asks what a table with the tree's own columns is for. */
export function UseDialog({ table }: { table: Draft }) {
  const { hasTable, t } = useStore();
  const { offered, use } = useFeature(createSecondTables);
  const { predictFrom } = useFeature(createPredictSource);
  const { trainOn } = useFeature(createDraft);
  const words = t.value.assess.second;
  const { source, reading } = table;
  const close = () => {
    offered.value = undefined;
  };
  const uses = {
    test: hasTable.value && (() => use('test', table)),
    validation: hasTable.value && (() => use('validation', table)),
    predict: () => predictFrom(source, reading),
    replace: () => trainOn(source, reading),
  };
  return (
    <Dialog title={words.title} onClose={close}>
      <p class="muted">{words.lead(source.name)}</p>
      <ul class="second-uses">
        {Object.entries(uses).map(([name, run]) => {
          const [label, help] = words.uses[name as keyof typeof uses];
          const pick = () => {
            close();
            if (run) void run();
          };
          return (
            run && (
              <li key={name}>
                <button
                  type="button"
                  aria-label={label}
                  aria-describedby={`use-${name}`}
                  autofocus
                  onClick={pick}
                >
                  <b>{label}</b>
                  <span id={`use-${name}`}>{help}</span>
                </button>
              </li>
            )
          );
        })}
      </ul>
    </Dialog>
  );
}
