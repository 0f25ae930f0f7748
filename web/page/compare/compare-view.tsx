import './compare.css';
import { sort } from 'd3-array';
import { useMemo } from 'preact/hooks';
import { applies } from '../../core/settings/applies.ts';
import { differingSettings, valueText } from '../../core/settings/describe.ts';
import { methodName, pruningName } from '../../core/wording/method.ts';
import type { Model } from '../../core/workbench/types.ts';
import {
  type Store,
  type TreeWithRows,
  useFeature,
  useStore,
  useVariants,
} from '../state/index.ts';
import { Button, lazy, Message, optionsOf, Segmented, Select } from '../ui/index.ts';
import { ALGORITHMS, rivalPlans } from './algorithms.ts';
import { createPin, modes } from './pin.ts';
import { SideBySide } from './side-by-side.tsx';
import { Single } from './single.tsx';

const MOST_SETTINGS = 6;

/** Each as `Label = first → second`, in the order of the controls, which has the weightiest first. */
function settingChanges({ t }: Store, { settings: a }: Model, { settings: b }: Model): string[] {
  const changes = differingSettings(a, b)
    .filter((name) => applies(name, a) && applies(name, b))
    .map((name) => {
      const values = [a, b].map((settings) => valueText(name, settings, t.value));
      return t.value.page.settingIs(t.value.settings[name].label, values.join(' → '));
    });
  return changes.length > MOST_SETTINGS ? [...changes.slice(0, MOST_SETTINGS), '…'] : changes;
}

function Algorithms({ of }: { of: TreeWithRows }) {
  const store = useStore();
  const { t } = store;
  const words = t.value.output.compare;
  const { trees, pending, error, progress } = useVariants(of, rivalPlans(of));
  // Until the next rivals have grown, the last stand beside the tree that they were grown for.
  const own = useMemo(() => of, [trees]);
  if (error) return <Message kind="warning" notice={error} />;
  if (!trees) return <progress aria-label={words.growing} value={progress} />;
  const all = sort([own, ...trees], ({ model }) => ALGORITHMS.indexOf(model.settings.algorithm));
  const samePruning = all.every(
    ({ model }) => model.settings.prune === all[0]!.model.settings.prune,
  );
  const entries = all.map((tree) => {
    const chosen = tree.work.choices.length > 0 || tree.model.settings.growth === 'by-hand';
    const details = [
      !samePruning && pruningName(tree.model.settings, store.t.value),
      chosen && words.withChoices,
    ];
    const name = t.value.settings.algorithm.values[tree.model.settings.algorithm];
    return { name, detail: details.filter(Boolean).join(' · '), of: tree };
  });
  return <SideBySide busy={pending} entries={entries} sameRows />;
}

function Pinned() {
  const store = useStore();
  const { model, t, trained } = store;
  const { pinned, rowsKey } = useFeature(createPin);
  const words = t.value.output.compare;
  const kept = pinned.value;
  if (!kept) return <p class="compare-empty muted">{words.pinHelp}</p>;
  const entries = [
    { name: words.pinned, detail: methodName(kept.model.settings, store.t.value), of: kept },
    {
      name: words.current,
      detail: methodName(model.value.settings, store.t.value),
      of: trained.value!,
    },
  ];
  const sameRows = rowsKey(kept) === rowsKey(trained.value!);
  const changes = settingChanges(store, kept.model, model.value);
  return (
    <>
      {!sameRows && <Message kind="warning">{words.otherRows}</Message>}
      <SideBySide
        {...{ entries, sameRows }}
        note={changes.length > 0 ? words.settingsDiffer(changes) : undefined}
      />
    </>
  );
}

const views = {
  algorithms: Algorithms,
  best: lazy(() => import('./best/best-possible.tsx').then((m) => m.BestPossible)),
  resampled: lazy(() => import('../forest/resampled.tsx').then((m) => m.Resampled)),
  forest: lazy(() => import('../forest/vote.tsx').then((m) => m.Vote)),
};

export function CompareView() {
  const { hold, model, phone, t, trained } = useStore();
  const { mode: wanted, setMode, pinBeside, pinned } = useFeature(createPin);
  const words = t.value.output.compare;
  const own = trained.value!;
  // Only CART predicts a number, and a tree without its rows cannot be grown again.
  const offered = modes.filter(
    (one) => model.value.schema.classes || (one !== 'algorithms' && one !== 'best'),
  );
  const mode = own.fit && offered.includes(wanted.value) ? wanted.value : 'pinned';
  const Chooser = phone.value ? Select : Segmented;
  const View = mode !== 'pinned' && views[mode];
  return (
    <div class="compare">
      <div class="row">
        {own.fit && (
          <Chooser
            hideLabel
            label={words.mode}
            value={mode}
            options={optionsOf({ ...words.modes, best: t.value.optimal.mode }, offered)}
            onChange={setMode}
          />
        )}
        {mode === 'pinned' && (
          <Button
            kind={pinned.value ? undefined : 'primary'}
            disabled={pinned.value?.model === model.value}
            onClick={() => pinBeside(hold(own))}
          >
            {words.pin}
          </Button>
        )}
        {mode === 'algorithms' && <p class="help">{words.sameRows}</p>}
      </div>
      {View && own.fit ? <Single of={own}>{(of) => <View of={of} />}</Single> : <Pinned />}
    </div>
  );
}
