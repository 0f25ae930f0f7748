import { coverage } from '../../core/optimal/coverage.ts';
import type { SettingName, Settings } from '../../core/settings/definitions.ts';
import { valueText } from '../../core/settings/describe.ts';
import { overruled } from '../../core/settings/method.ts';
import { resolveSettings } from '../../core/settings/presets.ts';
import { notice } from '../../core/text/notice.ts';
import { type Store, useAnswer, useStore } from '../state/index.ts';
import { Disclosure, optionsOf, Segmented } from '../ui/index.ts';
import { BookRoot } from './book-root.tsx';
import { Costs, useCostsPlace } from './costs.tsx';
import { HeldOutControl } from './held-out-control.tsx';
import { withConsequences } from './method.ts';
import { placeControls } from './places.ts';
import { SettingControl } from './setting-control.tsx';

const ALGORITHMS = ['id3', 'c45', 'cart'] as const;

async function changeMethod(store: Store, asked: Partial<Settings>): Promise<void> {
  const { model, rowCount, setSettings, tell, work } = store;
  const given = work.value!.settings;
  const patch = withConsequences(work.value!, rowCount.value, asked);
  // The controls that stay in sight speak for themselves, unless conventions changed them.
  const inSight = ['branching', 'alpha', 'cp', 'oneSe', 'significance', 'penalty'];
  const obvious = ['maxLeaves', ...(asked.like ? [] : inSight)];
  const lost = overruled(given, asked, patch, !model.value.schema.classes).filter(
    (name) => !obvious.includes(name) && name !== 'validationRows',
  );
  const applied = await setSettings(patch, { picked: asked.algorithm });
  if (applied && lost.length > 0) tell(notice('settingsOverruled', lost), store.undoing());
}

/** The algorithm, the pruning, and every other setting that can make a difference. */
export function MethodControls() {
  const store = useStore();
  const { fit, model, rowCount, t, work } = store;
  const { page, settings: words } = t.value;
  const { leavesHelp } = t.value.optimal;
  const regression = !model.value.schema.classes;
  const given = work.value!.settings;
  const settings = resolveSettings(given, regression);
  const facts = useAnswer((worker) => fit.value && worker.training.facts(), []).latest;
  const places = placeControls(
    given,
    { ...facts, regression, rows: rowCount.value },
    work.value!.secondTables,
  );
  const onChange = (asked: Partial<Settings>) => void changeMethod(store, asked);
  const control = (name: SettingName) =>
    name === 'test' || name === 'validation' ? (
      <HeldOutControl key={name} set={name} settings={settings} />
    ) : (
      <SettingControl
        key={name}
        {...{ name, settings }}
        help={name === 'maxLeaves' && settings.growth === 'optimal' ? leavesHelp : undefined}
        onChange={name === 'growth' ? onChange : undefined}
      />
    );
  const growthHelp = {
    automatic: page.criterionHelp[settings.criterion],
    'by-hand': page.byHandHelp,
    optimal: t.value.optimal.covers(coverage({ ...model.value, settings })),
  };
  const hiddenCosts = useCostsPlace() === 'more' && settings.classWeight !== null;
  const changed = places.changed
    .concat(hiddenCosts ? 'classWeight' : [])
    .map((name) => page.settingIs(words[name].label, valueText(name, settings, t.value)));

  return (
    <>
      <div class="settings-group essential">
        <Segmented
          label={words.algorithm.label}
          help={growthHelp[settings.growth]}
          value={settings.algorithm}
          options={optionsOf(words.algorithm.values, ALGORITHMS)}
          onChange={(algorithm) => onChange({ algorithm })}
        />
        {places.algorithm.map(control)}
      </div>
      <div class="settings-group essential">
        <SettingControl
          name="prune"
          settings={settings}
          help={page.pruningHelp[settings.prune]}
          onChange={onChange}
        />
        <BookRoot />
        {places.pruning.map(control)}
      </div>
      {places.size.length > 0 && <div class="settings-group">{places.size.map(control)}</div>}
      <Disclosure
        class="settings-group"
        title={page.more}
        whileClosed={changed.length > 0 && <p class="help">{page.alsoSet(changed)}</p>}
      >
        <SettingControl name="like" settings={settings} onChange={onChange} />
        <Costs under="more" />
        {places.more.map(({ group, names }) => (
          <Disclosure key={group} title={words.groups[group]}>
            {names.map(control)}
          </Disclosure>
        ))}
      </Disclosure>
    </>
  );
}
