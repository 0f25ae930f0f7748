import type { ClassWeight } from '../../core/settings/class-weight.ts';
import { COST_RANGE, costsByLabel } from '../../core/settings/class-weight.ts';
import { formatCost } from '../../core/wording/costs.ts';
import { className } from '../../core/wording/labels.ts';
import { useStore } from '../state/index.ts';
import { NumberInput, optionsOf, Select } from '../ui/index.ts';

/** What the rarest class costs at first. */
const FIRST_COST = 5;
/** Of more classes than this, only the rarest and those with a cost have a box. */
const MOST_BOXES = 20;

/** What a mistake on each class costs. */
export function CostsControl() {
  const { finalTree, model, setSettings, t, work } = useStore();
  const words = t.value.page.costs;
  const { schema, tree } = model.value;
  const given = work.value!.settings.classWeight;
  if (!schema.classes) return null;

  const { counts } = finalTree.value.node(0);
  const rarestFirst = schema.classes
    .map((label, index) => ({ label, index, name: className(schema, label) }))
    .sort((a, b) => counts[a.index]! - counts[b.index]!);
  const costs = given && given !== 'balanced' ? costsByLabel(given, schema) : undefined;
  const set = (classWeight?: ClassWeight) => setSettings({ classWeight });
  const choices = {
    equal: undefined,
    byClass: { [rarestFirst[0]!.label]: FIRST_COST },
    balanced: 'balanced',
  } as const;
  const balancedCosts = rarestFirst
    .slice(0, 3)
    .map(({ name, index }) => `${name} ${formatCost(tree.classCosts?.[index] ?? 1)}`);
  const balanced = given === 'balanced';
  return (
    <>
      <Select
        label={t.value.settings.classWeight.label}
        help={balanced ? words.balancedHelp(balancedCosts, rarestFirst.length > 3) : undefined}
        value={balanced ? 'balanced' : costs ? 'byClass' : 'equal'}
        options={optionsOf(words.kinds)}
        onChange={(kind) => set(choices[kind])}
      />
      {costs && (
        <div class="costs">
          {rarestFirst
            .filter(({ label }, rank) => rank < MOST_BOXES || costs.has(label))
            .map(({ label, name }) => (
              <NumberInput
                key={label}
                label={words.missing(name)}
                value={costs.get(label) ?? 1}
                {...COST_RANGE}
                onChange={(cost) => set({ ...Object.fromEntries(costs), [label]: cost ?? 1 })}
              />
            ))}
          <p class="help">{words.help}</p>
        </div>
      )}
    </>
  );
}
