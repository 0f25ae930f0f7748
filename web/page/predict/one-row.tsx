import { signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { type Feature, recipeInputs } from '../../core/table/index.ts';
import { askedFeatures } from '../../core/tree/asked.ts';
import { createRecipe } from '../forest/recipe.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { Button, Field, lazy, Message, Select } from '../ui/index.ts';
import { Verdict } from './verdict.tsx';

const Votes = lazy(() => import('../forest/votes.tsx').then((m) => m.Votes));

/** Beyond this many categories, typing one is quicker than finding it. */
const MOST_LISTED = 300;
/** No category is a blank. */
const ANOTHER = ' ';

function createEnteredRow() {
  /** What has been entered, by column. It outlasts the tree, to be tried on the next one. */
  const entered = signal(new Map<string, string>());

  return { entered };
}

/** The table's columns behind some features, each with its categories if it has any. */
function inputsOf(features: Feature[]): Map<string, string[]> {
  const inputs = new Map<string, string[]>();
  for (const { name, levels, recipe } of features) {
    if (!recipe) inputs.set(name, levels);
    else for (const input of recipeInputs(recipe)) inputs.set(input, inputs.get(input) ?? []);
  }
  return inputs;
}

const focus = (input: HTMLInputElement | null) => input?.focus();

function Input({ name, levels, value }: { name: string; levels: string[]; value: string }) {
  const { t } = useStore();
  const { entered } = useFeature(createEnteredRow);
  const { missing, another, listed } = t.value.output.predict;
  const [typing, setTyping] = useState(false);
  const canList = levels.length > 0 && levels.length <= MOST_LISTED;
  const enter = (text: string) => {
    entered.value = new Map(entered.value).set(name, text);
  };
  if (canList && !typing) {
    const values = ['', ...new Set([...levels, ...(value ? [value] : [])])];
    const options = values.map((level) => ({ value: level, label: level || missing }));
    return (
      <Select
        label={name}
        value={value}
        options={[...options, { value: ANOTHER, label: another }]}
        onChange={(level) => {
          setTyping(level === ANOTHER);
          enter(level.trim());
        }}
      />
    );
  }
  return (
    <Field label={name}>
      {(ties) => (
        <div class="predict-typed">
          <input
            {...ties}
            ref={typing ? focus : undefined}
            type="text"
            value={value}
            placeholder={missing}
            onInput={(event) => enter(event.currentTarget.value)}
          />
          {canList && (
            <Button kind="quiet" icon="close" label={listed} onClick={() => setTyping(false)} />
          )}
        </div>
      )}
    </Field>
  );
}

export function OneRow() {
  const { finalTree, model } = useStore();
  const { entered } = useFeature(createEnteredRow);
  const { features } = model.value.schema;
  const tree = finalTree.value;
  const { plan } = useFeature(createRecipe);
  const asked = useMemo(
    () => inputsOf(plan.value ? features : askedFeatures(tree, features)),
    [tree, plan.value],
  );
  const { latest: example } = useAnswer((worker) => worker.predict.example(), []);
  const cellOf = (name: string) => entered.value.get(name) ?? example?.get(name) ?? '';
  const cells = new Map(
    [...inputsOf(features).keys()].map((name) => [name, asked.has(name) ? cellOf(name) : '']),
  );
  const { latest, error } = useAnswer(
    (worker) => example && worker.predict.row(cells).then((row) => ({ ...row, tree })),
    [example, entered.value, asked],
  );
  const answer = latest?.tree === tree ? latest : undefined;
  return (
    <>
      <div class="predict-form">
        {[...asked].map(([name, levels]) => (
          <Input key={name} name={name} levels={levels} value={cellOf(name)} />
        ))}
      </div>
      <Message kind="error" notice={error} />
      <div class="stack" aria-live="polite">
        {example && plan.value && <Votes cells={cells} />}
        {answer && <Verdict answer={answer} />}
      </div>
    </>
  );
}
