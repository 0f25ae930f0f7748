import { useState } from 'preact/hooks';
import { likelyOrder, orderOf } from '../../../core/table/order.ts';
import { cutLabels } from '../../../core/table/recipes.ts';
import type { ColumnRole, ColumnType } from '../../../core/table/types.ts';
import type { Work } from '../../../core/work.ts';
import { useStore } from '../../state/index.ts';
import { Button, Checkbox, lazy, Select } from '../../ui/index.ts';
import { ClassNamesDialog } from './class-names-dialog.tsx';
import { isUsed, removeRecipe, setOrder, setType, setUsed } from './edit-plan.ts';
import { useCountKinds } from './use-count-kinds.tsx';

const RecipeDialog = lazy(() => import('./recipe-dialog.tsx').then((m) => m.RecipeDialog));

const OrderDialog = lazy(() => import('./order-dialog.tsx').then((m) => m.OrderDialog));

/** More values than this are too many to put in order by hand. */
const MOST_ORDERED = 40;
/** Beyond this many, columns are found by name. */
const LISTED = 60;

interface ItemProps {
  column: ColumnRole;
  work: Work;
  memorises: boolean;
}

function ColumnItem({ column, work, memorises }: ItemProps) {
  const store = useStore();
  const { model, t } = store;
  const { columns: words, order: orderWords, start, types } = t.value.table;
  const { name, role, type, reason } = column;
  const recipe = work.recipes.find((each) => each.name === name);
  const [ordering, setOrdering] = useState(false);
  const { classes, features } = model.value.schema;
  const values =
    (role === 'target' ? classes : features.find((each) => each.name === name)?.levels) ?? [];
  const order = orderOf(work.settings, name);
  const counts = useCountKinds(column);
  const orderable = order || (values.length > 1 && values.length <= MOST_ORDERED);
  return (
    <li>
      {role === 'target' || role === 'weight' ? (
        <b class={role}>{name}</b>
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
          value={counts.value ?? (order ? 'ordered' : type)}
          options={[
            { value: 'numeric' as const, label: types.numeric },
            { value: 'categorical' as const, label: types.categorical },
            ...(orderable ? [{ value: 'ordered' as const, label: orderWords.type }] : []),
            ...(recipe ? [] : counts.options),
          ]}
          onChange={(next) =>
            counts.choose<ColumnType | 'ordered'>(next, (kind) =>
              kind === 'ordered' ? setOrdering(true) : setType(store, column, kind),
            )
          }
        />
      )}
      {order && (
        <button
          type="button"
          class="help column-order"
          title={orderWords.change(name)}
          onClick={() => setOrdering(true)}
        >
          {order.join(' < ')}
        </button>
      )}
      {ordering && (
        <OrderDialog
          column={name}
          values={order ?? likelyOrder(values)}
          onOrder={(next) => setOrder(store, name, next)}
          onClose={() => setOrdering(false)}
        />
      )}
      {counts.dialog}
      {reason && <p class="help">{words.reasons[reason.code as keyof typeof words.reasons]}</p>}
      {memorises && <p class="help">{start.memorises}</p>}
      {recipe?.kind === 'bin' && (
        <p class="help">{words.cutAt(recipe.column, cutLabels(recipe))}</p>
      )}
    </li>
  );
}

interface Props {
  columns: ColumnRole[];
  memorising: ColumnRole[];
  classes: string[] | null;
  work: Work;
}

export function ColumnList({ columns, memorising, classes, work }: Props) {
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
          <ColumnItem
            key={column.name}
            column={column}
            work={work}
            memorises={memorising.some(({ name }) => name === column.name)}
          />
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
