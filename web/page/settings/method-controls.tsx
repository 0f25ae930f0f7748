import { applies } from '../../core/settings/applies.ts';
import {
  definitions,
  type SettingGroup,
  type SettingName,
  type Settings,
  settingNames,
} from '../../core/settings/definitions.ts';
import { resolveSettings } from '../../core/settings/presets.ts';
import { readableLeaves } from '../state/defaults.ts';
import { type Store, useAnswer, useStore } from '../state/index.ts';
import { Disclosure, optionsOf, Segmented } from '../ui/index.ts';
import { BookRoot } from './book-root.tsx';
import { bookOf, validates, withConsequences } from './method.ts';
import { SettingControl } from './setting-control.tsx';

const ALGORITHMS = ['id3', 'c45', 'cart'] as const;
const GROUPS_UNDER_MORE: SettingGroup[] = ['limits', 'rows', 'splits', 'pruning'];

function changeMethod({ rowCount, setSettings, work }: Store, asked: Partial<Settings>): void {
  void setSettings(withConsequences(work.value!, rowCount.value, asked), {
    picked: asked.algorithm,
  });
}

/** What steers the pruning method chosen. */
function steering({ work }: Store, settings: Settings): SettingName[] {
  if (!validates(settings)) return ['confidence', settings.like === 'rpart' ? 'cp' : 'alpha'];
  return [bookOf(work.value!) ? 'validationRows' : 'validation'];
}

/** The algorithm, the pruning, and every other setting that can make a difference. */
export function MethodControls() {
  const store = useStore();
  const { fit, model, rowCount, t, work } = store;
  const { page, settings: words } = t.value;
  const settings = resolveSettings(work.value!.settings, !model.value.schema.classes);
  const facts = useAnswer((worker) => fit.value && worker.training.facts(), []).latest;
  const usable = (name: SettingName) => applies(name, settings, facts);
  const control = (name: SettingName) => <SettingControl key={name} {...{ name, settings }} />;

  const branching = settings.algorithm === 'cart' && usable('branching');
  const strength = steering(store, settings).filter(usable);
  // The defaults that a large table starts with are in sight.
  const defaulted = readableLeaves(rowCount.value)
    ? (['maxLeaves', 'test'] as const).filter(usable)
    : [];
  const upFront = [...(branching ? ['branching'] : []), ...strength, ...defaulted];
  const under = (group: SettingGroup) =>
    settingNames.filter(
      (name) => definitions[name].group === group && usable(name) && !upFront.includes(name),
    );

  return (
    <>
      <div class="settings-group essential">
        <Segmented
          label={words.algorithm.label}
          help={page.algorithmHelp[settings.algorithm]}
          value={settings.algorithm}
          options={optionsOf(words.algorithm.values, ALGORITHMS)}
          onChange={(algorithm) => changeMethod(store, { algorithm })}
        />
        {branching && control('branching')}
      </div>
      <div class="settings-group essential">
        <SettingControl
          name="prune"
          settings={settings}
          help={page.pruningHelp[settings.prune]}
          onChange={(asked) => changeMethod(store, asked)}
        />
        <BookRoot />
        {strength.map(control)}
      </div>
      {defaulted.length > 0 && <div class="settings-group">{defaulted.map(control)}</div>}
      <Disclosure class="settings-group" title={page.more}>
        <SettingControl
          name="like"
          settings={settings}
          onChange={(asked) => changeMethod(store, asked)}
        />
        {GROUPS_UNDER_MORE.filter((group) => under(group).length > 0).map((group) => (
          <Disclosure key={group} title={words.groups[group]}>
            {under(group).map(control)}
          </Disclosure>
        ))}
        <Disclosure title={words.groups.conventions}>
          {under('conventions').map(control)}
        </Disclosure>
      </Disclosure>
    </>
  );
}
