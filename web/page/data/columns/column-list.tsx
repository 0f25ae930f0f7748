import { useState } from 'preact/hooks';
import type { ColumnRole } from '../../../core/table/types.ts';
import type { Work } from '../../../core/work.ts';
import { useStore } from '../../state/index.ts';
import { Button, Checkbox, lazy, Select } from '../../ui/index.ts';
import { ClassNamesDialog } from './class-names-dialog.tsx';
import { isUsed, removeRecipe, setType, setUsed } from './edit-plan.ts';

const RecipeDialog = lazy(() => import('./recipe-dialog.tsx').then((m) => m.RecipeDialog));

/** Beyond this many, columns are found by name. */
const LISTED = 60;

function ColumnItem({ column, work }: { column: ColumnRole; work: Work }) {
  const store = useStore();
  const { t } = store;
  const { columns: words, types } = t.value.table;
  const { name, role, type, reason } = column;
  const recipe = work.recipes.find((each) => each.name === name);
  return (
    <li>
      {role === 'target' ? (
        <b>{name}</b>
      ) : (
        <Checkbox
          label={name}
          value={isUsed(column, work.settings)}
          onChange={(used) => setUsed(store, column, used)}
        />
      )}
      {recipe && role !== 'target' ? (
        <Button
          kind="quiet"
          icon="trash"
          label={words.remove(name)}
          onClick={() => removeRecipe(store, name)}
        />
      ) : (
        <Select
          hideLabel
          label={words.typeOf(name)}
          value={type}
          options={(['numeric', 'categorical'] as const).map((value) => ({
            value,
            label: types[value],
          }))}
          onChange={(next) => setType(store, column, next)}
        />
      )}
      {reason && <p class="help">{words.reasons[reason.code as keyof typeof words.reasons]}</p>}
      {recipe?.kind === 'bin' && <p class="help">{words.cutAt(recipe.column, recipe.cuts)}</p>}
    </li>
  );
}

interface Props {
  columns: ColumnRole[];
  classes: string[] | null;
  work: Work;
}

export function ColumnList({ columns, classes, work }: Props) {
  const { t } = useStore();
  const { columns: words, recipes, classNames } = t.value.table;
  const [search, setSearch] = useState('');
  const [dialog, setDialog] = useState<'recipe' | 'classes'>();
  const close = () => setDialog(undefined);
  const long = columns.length > LISTED;
  const found = columns.filter(
    ({ name }) => !long || name.toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <>
      {long && (
        <input
          type="search"
          aria-label={words.find}
          placeholder={words.find}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="column-list">
        {found.slice(0, LISTED).map((column) => (
          <ColumnItem key={column.name} column={column} work={work} />
        ))}
      </ul>
      {found.length > LISTED && <p class="help">{words.unlisted(found.length - LISTED)}</p>}
      <div class="row column-tools">
        <Button icon="add" onClick={() => setDialog('recipe')}>
          {recipes.title}
        </Button>
        {classes && <Button onClick={() => setDialog('classes')}>{classNames.title}</Button>}
      </div>
      {dialog === 'recipe' && (
        <RecipeDialog columns={columns} recipes={work.recipes} onClose={close} />
      )}
      {dialog === 'classes' && classes && (
        <ClassNamesDialog classes={classes} names={work.classNames} onClose={close} />
      )}
    </>
  );
}
