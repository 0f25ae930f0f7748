import './compare.css';
import { sort } from 'd3-array';
import { useMemo } from 'preact/hooks';
import { applies } from '../../core/settings/applies.ts';
import { differingSettings, valueText } from '../../core/settings/describe.ts';
import type { Model } from '../../core/workbench/types.ts';
import {
  type Store,
  type TreeWithRows,
  useFeature,
  useStore,
  useVariants,
} from '../state/index.ts';
import { Button, Message, optionsOf, Segmented } from '../ui/index.ts';
import { ALGORITHMS, rivalPlans } from './algorithms.ts';
import { BestPossible } from './best/best-possible.tsx';
import { createPin, modes } from './pin.ts';
import { SideBySide } from './side-by-side.tsx';

const MOST_SETTINGS = 6;

const pruningName = ({ t }: Store, { settings: { prune } }: Model) =>
  prune === 'none' ? t.value.output.compare.unpruned : t.value.settings.prune.values[prune];

function methodName(store: Store, model: Model): string {
  const { algorithm, oblique } = model.settings;
  const words = store.t.value.settings;
  return [
    words.algorithm.values[algorithm],
    ...(oblique === 'off' ? [] : [words.oblique.values[oblique]]),
    pruningName(store, model),
  ].join(' · ');
}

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
    const details = [!samePruning && pruningName(store, tree.model), chosen && words.withChoices];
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
    { name: words.pinned, detail: methodName(store, kept.model), of: kept },
    { name: words.current, detail: methodName(store, model.value), of: trained.value! },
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

export function CompareView() {
  const { hold, model, t, trained } = useStore();
  const { mode, setMode, pinBeside, pinned } = useFeature(createPin);
  const words = t.value.output.compare;
  // Only CART predicts a number, and a tree without its rows cannot be grown again.
  const own = trained.value!;
  const canGrow = own.fit !== undefined && model.value.schema.classes !== null;
  const pinning = mode.value === 'pinned' || !canGrow;
  return (
    <div class="compare">
      <div class="row">
        {canGrow && (
          <Segmented
            hideLabel
            label={words.mode}
            value={mode.value}
            options={optionsOf({ ...words.modes, best: t.value.optimal.mode }, modes)}
            onChange={setMode}
          />
        )}
        {pinning ? (
          <Button
            kind={pinned.value ? undefined : 'primary'}
            disabled={pinned.value?.model === model.value}
            onClick={() => pinBeside(hold(own))}
          >
            {words.pin}
          </Button>
        ) : (
          mode.value === 'algorithms' && <p class="help">{words.sameRows}</p>
        )}
      </div>
      {pinning ? (
        <Pinned />
      ) : mode.value === 'best' ? (
        <BestPossible of={own} />
      ) : (
        <Algorithms of={own} />
      )}
    </div>
  );
}
