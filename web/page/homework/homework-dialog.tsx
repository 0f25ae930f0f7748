import './homework.css';
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { methodOf } from '../../core/homework/assignment.ts';
import { LIMITS, type ThemeName, themeNames } from '../../core/homework/types.ts';
import { definitions, type Settings } from '../../core/settings/definitions.ts';
import { handoutWords } from '../../core/text/handouts.ts';
import { notice } from '../../core/text/notice.ts';
import { createOutgoing } from '../share/outgoing.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { DocumentView } from '../ui/document-view.tsx';
import {
  Button,
  Dialog,
  download,
  Message,
  NumberInput,
  optionsOf,
  Segmented,
  Select,
} from '../ui/index.ts';
import { StudentsLink } from './students-link.tsx';
import type { Request } from './worker.ts';

const OWN_TABLE = 'table';
/** Fewer rows than this give a class of students too few variants. */
const AMPLE_ROWS = 30;
const ALGORITHMS = ['id3', 'c45', 'cart'] as const;

interface Choices {
  source?: ThemeName | typeof OWN_TABLE;
  algorithm?: Settings['algorithm'];
  count: number;
  rows?: number;
  seed: number;
}

const createChoices = () => signal<Choices>({ count: 30, seed: 1 });

export function HomeworkDialog({ onClose }: { onClose(): void }) {
  const { t, trained, language } = useStore();
  const choices = useFeature(createChoices);
  const { base } = useFeature(createOutgoing);
  const words = handoutWords(t.value).homework.dialog;
  const { work, model } = trained.value!;
  const isExample = work?.source.kind === 'sample' && model.scores.train.rows < AMPLE_ROWS;
  const { count, rows, seed, algorithm = model.settings.algorithm } = choices.value;
  const wanted = choices.value.source ?? (isExample ? themeNames[0] : OWN_TABLE);
  const source = wanted === OWN_TABLE && !work ? themeNames[0] : wanted;
  const choose = (change: Partial<Choices>) => {
    choices.value = { ...choices.value, ...change };
  };

  // The page's criterion and branching belong to the page's algorithm.
  const { criterion, branching, like, ...shared } = work?.settings ?? {};
  const own =
    algorithm === model.settings.algorithm && (source === OWN_TABLE || model.schema.classes);
  const request: Request = {
    ...{ count, rows, seed, language: language.value },
    theme: source === OWN_TABLE ? undefined : source,
    settings: { ...shared, ...(own && { criterion, branching, like }), algorithm },
  };
  const key = JSON.stringify(request);
  const dropped = methodOf(request.settings).dropped.map((name) => t.value.settings[name].label);

  const [shown, setShown] = useState<'sheet' | 'key'>('sheet');
  const first = useAnswer(
    (worker) => worker.homework.preview(request),
    [JSON.stringify({ ...request, count: 1 })],
  );
  const [asked, setAsked] = useState<{ key: string; toSave: boolean }>();
  const isAsked = asked?.key === key;
  const made = useAnswer(
    (worker) => (isAsked ? worker.homework.make(request, base.value) : undefined),
    [isAsked, key],
  );
  const save = () => download(`homework-${seed}.zip`, made.value!.archive);
  useEffect(() => {
    if (made.value && asked?.toSave) save();
  }, [made.value]);
  const busy = isAsked && made.pending;
  const stuck = busy || Boolean(first.error ?? made.error);

  const actions = (
    <>
      {busy && <progress aria-label={words.making} value={made.progress} />}
      <Button disabled={stuck} onClick={() => setAsked({ key, toSave: false })}>
        {words.link}
      </Button>
      <Button
        kind="primary"
        icon="download"
        disabled={stuck}
        onClick={() => (made.value ? save() : setAsked({ key, toSave: true }))}
      >
        {words.download(count)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={words.title} onClose={onClose} actions={actions}>
      <div class="homework">
        <div class="stack">
          <Select
            label={words.source}
            value={source}
            options={[
              ...(work ? [{ value: OWN_TABLE, label: words.ownTable } as const] : []),
              ...optionsOf(words.themes, themeNames),
            ]}
            onChange={(value) => choose({ source: value })}
          />
          <Segmented
            label={t.value.settings.algorithm.label}
            help={words.methodHelp}
            value={algorithm}
            options={optionsOf(t.value.settings.algorithm.values, ALGORITHMS)}
            onChange={(value) => choose({ algorithm: value })}
          />
          <div class="homework-numbers">
            <NumberInput
              label={words.count}
              value={count}
              {...{ min: 1, max: LIMITS.count, step: 1 }}
              onChange={(value) => choose({ count: value ?? 1 })}
            />
            <NumberInput
              label={words.rows}
              value={rows ?? null}
              placeholder={String(first.value?.rows ?? '')}
              {...{ min: LIMITS.leastRows, max: LIMITS.rows, step: 1 }}
              onChange={(value) => choose({ rows: value ?? undefined })}
            />
            <NumberInput
              label={words.seed}
              value={seed}
              {...{ min: 0, max: definitions.seed.max, step: 1 }}
              onChange={(value) => choose({ seed: value ?? 1 })}
            />
          </div>
          {made.value ? (
            <StudentsLink link={made.value.link} rows={made.value.rows} />
          ) : (
            <>
              <p class="help">{words.promise}</p>
              <p class="help">{words.contents}</p>
              <Message
                notice={
                  dropped.length > 0 && !first.error
                    ? notice('homeworkLeavesOut', dropped)
                    : undefined
                }
              />
            </>
          )}
          <Message kind="error" notice={first.error ?? made.error} />
        </div>
        <div class="stack">
          <Segmented
            hideLabel
            label={words.preview}
            value={shown}
            options={optionsOf(words.documents)}
            onChange={(value) => setShown(value)}
          />
          <DocumentView
            class="homework-preview"
            label={words.preview}
            html={first.value?.[shown]}
          />
        </div>
      </div>
    </Dialog>
  );
}
