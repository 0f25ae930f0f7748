import './compare.css';
import { signal } from '@preact/signals';
import { notice } from '../../core/text/notice.ts';
import type { Model } from '../../core/workbench/types.ts';
import { fit, model, t, trained, useAnswer } from '../state/index.ts';
import { sourceId } from '../state/trainer.ts';
import { Button, Message, Segmented } from '../ui/index.ts';
import { SideBySide } from './side-by-side.tsx';

const modes = ['algorithms', 'pinned'] as const;
const pickedMode = signal<(typeof modes)[number]>('algorithms');
const pinned = signal<{ model: Model; rows: string }>();

/** Equal for two trees that were judged on the same rows of the same table. */
function rowsKey(): string {
  const { subject, model } = trained.value!;
  const { test, testRows, validation, validationRows, seed } = model.settings;
  const source = subject.work && sourceId(subject.work.source);
  const counts = Object.values(model.scores).map((score) => score?.rows);
  return JSON.stringify([
    source,
    model.schema.target,
    test,
    testRows,
    validation,
    validationRows,
    seed,
    counts,
  ]);
}

function methodName({ settings }: Model): string {
  const { algorithm, prune } = t.value.settings;
  return `${algorithm.values[settings.algorithm]} · ${settings.prune === 'none' ? t.value.output.compare.unpruned : prune.values[settings.prune]}`;
}

function Algorithms() {
  const words = t.value.output.compare;
  const { source, reading, edits, ...plan } = trained.value!.subject.work!;
  const { latest, pending, error, progress } = useAnswer(
    (worker) => worker.compare.algorithms(plan),
    [],
  );
  if (error) return <Message kind="warning" notice={error} />;
  if (!latest) return <progress aria-label={words.growing} value={progress} />;
  const name = ({ settings }: Model) => t.value.settings.algorithm.values[settings.algorithm];
  return (
    <SideBySide
      busy={pending}
      entries={latest.map((each) => ({ name: name(each), model: each }))}
    />
  );
}

function Pinned() {
  const words = t.value.output.compare;
  const kept = pinned.value;
  if (!kept) return <p class="compare-empty muted">{words.pinHelp}</p>;
  const entries = [
    { name: words.pinned, detail: methodName(kept.model), model: kept.model },
    { name: words.current, detail: methodName(model.value), model: model.value },
  ];
  return (
    <>
      {kept.rows !== rowsKey() && <Message kind="warning">{words.otherRows}</Message>}
      <SideBySide entries={entries} />
    </>
  );
}

export function CompareView() {
  const words = t.value.output.compare;
  const mode = pickedMode.value;
  const pin = () => {
    pinned.value = { model: model.value, rows: rowsKey() };
  };
  const obstacle = !fit.value
    ? 'needsRows'
    : model.value.schema.classes
      ? undefined
      : 'onlyCartForNumbers';
  return (
    <div class="compare">
      <div class="row">
        <Segmented
          hideLabel
          label={words.mode}
          value={mode}
          options={modes.map((value) => ({ value, label: words.modes[value] }))}
          onChange={(value) => {
            pickedMode.value = value;
          }}
        />
        {mode === 'pinned' ? (
          <Button
            kind={pinned.value ? undefined : 'primary'}
            disabled={pinned.value?.model === model.value}
            onClick={pin}
          >
            {words.pin}
          </Button>
        ) : (
          <p class="help">{words.sameRows}</p>
        )}
      </div>
      {mode === 'pinned' ? (
        <Pinned />
      ) : obstacle ? (
        <Message notice={notice(obstacle)} />
      ) : (
        <Algorithms />
      )}
    </div>
  );
}
