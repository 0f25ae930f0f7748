// What each control of the columns does to the plan.
import type { Settings } from '../../../core/settings/definitions.ts';
import { recipeInputs } from '../../../core/table/recipes.ts';
import type { ColumnRole, ColumnType, Recipe } from '../../../core/table/types.ts';
import type { Store } from '../../state/index.ts';
import { retarget, settingsWith } from './retarget.ts';

type Given = Partial<Settings>;
type List = string[] | null | undefined;

const adding = (list: List, name: string) => [...new Set([...(list ?? []), name])];

function without(list: List, name: string): string[] | undefined {
  const rest = list?.filter((other) => other !== name);
  return rest?.length ? rest : undefined;
}

/** By the settings, which are ahead of the tree while it trains. */
export function isUsed({ name, role, reason }: ColumnRole, { features, ignore }: Given): boolean {
  if (role === 'weight' || ignore?.includes(name)) return false;
  return features ? features.includes(name) : role !== 'left-out' || !reason;
}

export function setUsed(store: Store, column: ColumnRole, used: boolean) {
  const { change, fit, work } = store;
  const { settings } = work.peek()!;
  const { name, reason } = column;
  let patch: Given = { ignore: (used ? without : adding)(settings.ignore, name) };
  // Only a list of the features brings back a column that is left out by default.
  if (settings.features || reason) {
    const features = fit
      .peek()!
      .columns.filter((other) =>
        other.name === name ? used : other.role !== 'target' && isUsed(other, settings),
      )
      .map((other) => other.name);
    patch = { features, ignore: undefined };
  }
  return change({ settings: settingsWith(store, patch) });
}

export function setTarget(store: Store, target: string) {
  const { ask, attempt, fit, work } = store;
  return attempt(async () => {
    if (work.peek()!.settings.classCounts) {
      return (await import('./counts.ts')).setCounts(store, {}, { target });
    }
    const natural = await ask((worker) => worker.data.typeAsTarget(target));
    const { features, ignore, categorical, numeric, prefer, weight } = work.peek()!.settings;
    // Reopened work lists every numeric feature, and a few whole numbers are still classes.
    const type = categorical?.includes(target) ? 'categorical' : natural;
    const swapped = features && without(adding(features, fit.peek()!.schema.target), target);
    await retarget(
      store,
      {
        target,
        features: swapped,
        numeric: type === 'numeric' ? numeric : without(numeric, target),
        weight: weight === target ? undefined : weight,
        ignore: without(ignore, target),
        prefer: without(prefer, target),
      },
      type,
    );
  });
}

function withoutOrder({ ordered }: Given, name: string): Given {
  const rest = Object.entries(ordered ?? {}).filter(([other]) => other !== name);
  return { ordered: rest.length > 0 ? Object.fromEntries(rest) : undefined };
}

export function setOrder(store: Store, name: string, values: string[]) {
  const ordered = { ...store.work.peek()!.settings.ordered, [name]: values };
  return store.change({ settings: settingsWith(store, { ordered }) });
}

export function setType(store: Store, { name, role }: ColumnRole, type: ColumnType) {
  const { change, work } = store;
  const { settings } = work.peek()!;
  const other = type === 'numeric' ? 'categorical' : 'numeric';
  const patch = {
    [type]: adding(settings[type], name),
    [other]: without(settings[other], name),
    ...withoutOrder(settings, name),
  };
  return role === 'target'
    ? retarget(store, patch, type)
    : change({ settings: settingsWith(store, patch) });
}

/** The columns that each new one put out of use. */
const createReplacements = () => new WeakMap<Recipe, string[]>();

/** `replaced`: columns that the new one stands in for. */
export function addRecipe(store: Store, recipe: Recipe, replaced: string[]) {
  const { change, fit, work } = store;
  const { settings, recipes } = work.peek()!;
  const leftOut = fit
    .peek()!
    .columns.filter(({ name, role }) => role === 'feature' && replaced.includes(name))
    .map(({ name }) => name);
  store.feature(createReplacements).set(recipe, leftOut);
  const patch = settings.features
    ? { features: [...settings.features.filter((name) => !leftOut.includes(name)), recipe.name] }
    : { ignore: leftOut.reduce<List>(adding, settings.ignore) };
  return change({ recipes: [...recipes, recipe], settings: settingsWith(store, patch) });
}

/** Brings back what it replaced, unless another new column still stands in for that. */
export function removeRecipe(store: Store, name: string) {
  const { change, fit, work } = store;
  const { settings, recipes } = work.peek()!;
  const { columns } = fit.peek()!;
  const known = store.feature(createReplacements);
  // After a reload, it is taken to have replaced those of its inputs that are usually in use.
  const usual = (input: string) =>
    columns.some((column) => column.name === input && column.role !== 'target' && !column.reason);
  const replacedBy = (recipe: Recipe) => known.get(recipe) ?? recipeInputs(recipe).filter(usual);
  const others = recipes.filter((recipe) => recipe.name !== name);
  const freed = recipes.filter((recipe) => recipe.name === name).flatMap(replacedBy);
  const back = freed.filter((input) => {
    const heir = others.find((other) => recipeInputs(other).includes(input));
    if (heir) known.set(heir, adding(replacedBy(heir), input));
    return !heir;
  });

  const lists = ['features', 'ignore', 'categorical', 'numeric', 'prefer'] as const;
  const patch: Given = Object.fromEntries(
    lists.map((list) => [list, without(settings[list], name)]),
  );
  patch.ignore = back.reduce<List>(without, patch.ignore);
  if (settings.features && back.length > 0)
    patch.features = back.reduce<List>(adding, patch.features);
  return change({
    recipes: others,
    settings: settingsWith(store, { ...patch, ...withoutOrder(settings, name) }),
  });
}

export function setClassName({ change, work }: Store, label: string, name: string) {
  const names = new Map(Object.entries(work.peek()!.classNames));
  if (name.trim()) names.set(label, name.trim());
  else names.delete(label);
  return change({ classNames: Object.fromEntries(names) });
}
