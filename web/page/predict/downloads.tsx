import { signal } from '@preact/signals';
import type { CsvOptions } from '../../core/predict/index.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { fileName } from '../export/file-name.ts';
import { createRecipe } from '../forest/recipe.ts';
import { type Store, useFeature, useStore } from '../state/index.ts';
import { Button, Checkbox, Disclosure, download, Select } from '../ui/index.ts';
import type { table } from './worker.ts';

/** Without it Excel takes UTF-8 for the system's own encoding. Kaggle refuses a file that has it. */
const BOM = '\ufeff';

function createDownloadChoices() {
  // The user's choices, which outlast each retraining.
  const dropped = signal(new Set<string>());
  const probabilities = signal(false);
  const pickedId = signal<string>();

  return { dropped, probabilities, pickedId };
}

function save(store: Store, name: string, options: CsvOptions, start = '') {
  const { ask, attempt } = store;
  const { plan } = store.feature(createRecipe);
  return attempt(async () => {
    const csv = await ask((worker) => worker.predict.csv(options, plan.value));
    download(name, new Blob([start, csv], { type: 'text/csv' }));
  });
}

function keepColumn(store: Store, name: string, keep: boolean): void {
  const { dropped } = store.feature(createDownloadChoices);
  const next = new Set(dropped.value);
  if (keep) next.delete(name);
  else next.add(name);
  dropped.value = next;
}

function idColumn(store: Store, columns: string[]): string {
  const { fit } = store;
  const { pickedId } = store.feature(createDownloadChoices);
  const leftOut = fit.value?.columns.filter(({ reason }) => reason).map(({ name }) => name) ?? [];
  const likely = [pickedId.value, ...leftOut.filter((name) => /id$|号$/i.test(name))];
  return likely.find((name) => name !== undefined && columns.includes(name)) ?? columns[0]!;
}

export function Downloads({ answer }: { answer: Awaited<ReturnType<typeof table>> }) {
  const store = useStore();
  const { fit, model, t } = store;
  const { dropped, pickedId, probabilities } = useFeature(createDownloadChoices);
  const { columns, preview } = answer;
  const { schema, scores, settings } = model.value;
  const words = t.value.output.predict;
  const keep = columns.filter((name) => !dropped.value.has(name));
  const id = idColumn(store, columns);
  const options = { keep, probabilities: probabilities.value && schema.classes !== null };
  return (
    <>
      <table class="table predict-preview" aria-label={words.firstRows}>
        <thead>
          <tr>
            <th scope="col">{id}</th>
            <th scope="col">{schema.target}</th>
          </tr>
        </thead>
        <tbody>
          {preview.map(({ cells, value }, row) => (
            <tr key={row}>
              <td>{cells[columns.indexOf(id)]}</td>
              <td>{predictionText(schema, value)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button
        kind="primary"
        icon="download"
        onClick={() => save(store, fileName(store, 'predictions.csv'), options, BOM)}
      >
        {words.downloadCsv}
      </Button>
      {schema.classes && (
        <Checkbox
          label={words.withProbabilities}
          value={probabilities.value}
          onChange={(on) => {
            probabilities.value = on;
          }}
        />
      )}
      <Disclosure title={words.keptColumns(keep.length, columns.length)}>
        <div class="predict-columns">
          {columns.map((name) => (
            <Checkbox
              key={name}
              label={name}
              value={!dropped.value.has(name)}
              onChange={(on) => keepColumn(store, name, on)}
            />
          ))}
        </div>
      </Disclosure>
      <div class="stack predict-submission">
        <Select
          label={words.idColumn}
          value={id}
          options={columns.map((name) => ({ value: name, label: name }))}
          onChange={(name) => {
            pickedId.value = name;
          }}
        />
        <Button
          icon="download"
          onClick={() => save(store, 'submission.csv', { keep: [id], guard: 'none' })}
        >
          {words.downloadSubmission}
        </Button>
        <p class="help">{words.submissionHelp}</p>
        {fit.value && settings.test && scores.test ? (
          <p class="help">{words.heldOut(scores.test.rows)}</p>
        ) : null}
      </div>
    </>
  );
}
