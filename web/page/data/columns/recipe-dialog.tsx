import { useId, useState } from 'preact/hooks';
import { parseCutPoints } from '../../../core/table/cut-points.ts';
import { binLabels, recipeInputs } from '../../../core/table/recipes.ts';
import type { ColumnRole, Recipe } from '../../../core/table/types.ts';
import { type Notice, notice } from '../../../core/text/notice.ts';
import { formatDate } from '../../../core/wording/dates.ts';
import { useAnswer, useStore } from '../../state/index.ts';
import { Button, Checkbox, Dialog, Field, Message, Select } from '../../ui/index.ts';
import { Distribution } from '../distribution.tsx';
import { addRecipe } from './edit-plan.ts';

const KINDS = ['bin', 'has-value', 'sum', 'difference', 'ratio'] as const;
const SIGNS = { sum: '+', difference: '−', ratio: '/' };

interface TextProps {
  label: string;
  help?: string;
  placeholder?: string;
  value: string;
  onInput(text: string): void;
}

function TextField({ value, placeholder, onInput, ...field }: TextProps) {
  return (
    <Field {...field}>
      {(ties) => (
        <input
          {...ties}
          {...{ value, placeholder }}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface Props {
  columns: ColumnRole[];
  recipes: Recipe[];
  onClose(): void;
}

export function RecipeDialog({ columns, recipes, onClose }: Props) {
  const store = useStore();
  const { t } = store;
  const words = t.value.table.recipes;
  const own = columns.filter(({ name }) => !recipes.some((recipe) => recipe.name === name));
  const numbers = own.filter(({ type }) => type === 'numeric');
  const [form, setForm] = useState({
    kind: (numbers.length > 0 ? 'bin' : 'has-value') as Recipe['kind'],
    left: '',
    right: '',
    cuts: '',
    name: '',
    replace: true,
  });
  const formId = useId();
  const [problem, setProblem] = useState<Notice>();
  const update = (patch: Partial<typeof form>) => {
    setForm((old) => ({ ...old, ...patch }));
    setProblem(undefined);
  };

  const { kind } = form;
  const sources = kind === 'has-value' ? own : numbers;
  const likely = [...sources.filter(({ role }) => role === 'feature'), ...sources].map(
    ({ name }) => name,
  );
  const left = likely.includes(form.left) ? form.left : likely[0]!;
  const right = likely.includes(form.right)
    ? form.right
    : (likely.find((name) => name !== left) ?? left);
  const { latest: summary, value: current } = useAnswer(
    (worker) => worker.data.summary(left),
    [left],
  );
  const scale = current?.type === 'numeric' ? current : undefined;
  const { cuts, stray } = scale ? parseCutPoints(form.cuts, scale) : { cuts: [], stray: undefined };
  const date = scale?.dated;
  const whole = scale?.whole && !date;
  const single = kind === 'bin' || kind === 'has-value';
  const suggested = single ? words.names[kind](left) : `${left} ${SIGNS[kind]} ${right}`;
  const name = form.name.trim() || suggested;
  const recipe: Recipe =
    kind === 'bin'
      ? { kind, name, column: left, cuts, ...(whole && { whole }), ...(date && { date }) }
      : single
        ? { kind, name, column: left }
        : { kind, name, left, right };

  const add = (event: Event) => {
    event.preventDefault();
    if (columns.some((column) => column.name === name))
      return setProblem(notice('nameTaken', name));
    if (kind === 'bin' && stray) return setProblem(notice('notACutPoint', stray, left));
    if (kind === 'bin' && cuts.length === 0) return setProblem(notice('badCuts', name));
    onClose();
    void addRecipe(store, recipe, form.replace ? recipeInputs(recipe) : []);
  };
  const cutsHelp = date ? t.value.table.start.dateCuts(formatDate(scale.least)) : words.cutsHelp;
  const options = sources.map((column) => ({ value: column.name, label: column.name }));
  const action = (
    <Button kind="primary" type="submit" form={formId}>
      {words.add}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={action}>
      <form id={formId} class="stack" onSubmit={add}>
        <p class="muted">{words.lead}</p>
        <Select
          label={words.kind}
          value={kind}
          options={KINDS.map((value) => ({
            value,
            label: words.kinds[value],
            disabled: value !== 'has-value' && numbers.length === 0,
          }))}
          onChange={(next) => update({ kind: next })}
        />
        <div class="recipe-inputs">
          <Select
            label={single ? words.column : words.left}
            value={left}
            options={options}
            onChange={(next) => update({ left: next })}
          />
          {!single && (
            <Select
              label={words.right}
              value={right}
              options={options}
              onChange={(next) => update({ right: next })}
            />
          )}
          {kind === 'bin' && (
            <div class="recipe-spread">{summary && <Distribution summary={summary} />}</div>
          )}
        </div>
        {recipe.kind === 'bin' && (
          <TextField
            label={words.cuts}
            help={cuts.length > 0 ? words.bins(binLabels(recipe)) : cutsHelp}
            value={form.cuts}
            onInput={(text) => update({ cuts: text })}
          />
        )}
        <TextField
          label={words.name}
          placeholder={suggested}
          value={form.name}
          onInput={(text) => update({ name: text })}
        />
        <Checkbox
          label={words.replace(recipeInputs(recipe))}
          value={form.replace}
          onChange={(replace) => update({ replace })}
        />
        <Message kind="error" notice={problem} />
      </form>
    </Dialog>
  );
}
