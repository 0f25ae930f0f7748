// Compare tries forests beside the page's own tree, with their recipe in the view. Opening a member
// moves the recipe into the settings, and the page's tree is then that member.
import { computed, signal } from '@preact/signals';
import { DEFAULT_TREES, memberPlan } from '../../core/forest/member.ts';
import { openMember } from '../../core/settings/forest.ts';
import type { ForestRecipe } from '../../core/work.ts';
import type { Plan } from '../../core/workbench/types.ts';
import type { Store, TreeWithRows } from '../state/index.ts';

const NO_FOREST = { trees: undefined, featuresPerSplit: undefined, member: undefined };

/** The settings of the single tree that a forest is set beside. */
export const withoutForest = ({ trees, featuresPerSplit, member, ...rest }: Plan['settings']) =>
  rest;

/** Nothing of the open member, nor of the user's choices, so that one forest has one plan. */
export function forestPlan({ work }: TreeWithRows, recipe?: ForestRecipe): Plan {
  return memberPlan({ ...work, settings: { ...work.settings, ...recipe } }, 1);
}

export function createRecipe({ model, trained, setSettings, setView, view }: Store) {
  /** Null while the page's tree is the single one. */
  const member = computed(() => openMember(model.value.settings));
  /** Predictions, and the map, are the forest's and not the open member's. */
  const voting = signal(true);

  const recipe = computed((): ForestRecipe => {
    const { trees, featuresPerSplit } = model.value.settings;
    if (trees) return { trees, featuresPerSplit };
    return view.value.forest ?? { trees: DEFAULT_TREES, featuresPerSplit: 'sqrt' };
  });

  /** Of the forest that answers in the open member's place, if one does. */
  const plan = computed(() => {
    const of = trained.value!;
    if (!member.value || !voting.value) return undefined;
    return of.work ? forestPlan(of) : of.model.forest && { settings: of.model.settings };
  });

  function setRecipe(patch: Partial<ForestRecipe>): void {
    const next = { ...recipe.peek(), ...patch };
    const open = member.peek();
    if (open) void setSettings({ ...next, member: Math.min(open, next.trees) });
    else setView({ forest: next });
  }

  function open(number: number, of = recipe.peek()): Promise<boolean> {
    const options = { merge: member.peek() && 'member', view: { selected: undefined } };
    return setSettings({ ...of, member: number }, options);
  }

  const leave = () => setSettings(NO_FOREST, { view: { forest: recipe.peek() } });

  return { member, voting, plan, recipe, setRecipe, open, leave };
}
