import './compare.css';
import type { Model } from '../../core/workbench/types.ts';
import {
  type Store,
  type TreeWithRows,
  useFeature,
  useStore,
  useVariants,
} from '../state/index.ts';
import { Button, Message, optionsOf, Segmented } from '../ui/index.ts';
import { algorithmPlans } from './algorithms.ts';
import { createPin, modes } from './pin.ts';
import { SideBySide } from './side-by-side.tsx';

function methodName({ t }: Store, { settings: { algorithm, prune, oblique } }: Model): string {
  const { settings: words, output } = t.value;
  return [
    words.algorithm.values[algorithm],
    ...(oblique === 'off' ? [] : [words.oblique.values[oblique]]),
    prune === 'none' ? output.compare.unpruned : words.prune.values[prune],
  ].join(' · ');
}

function Algorithms({ of }: { of: TreeWithRows }) {
  const { t } = useStore();
  const words = t.value.output.compare;
  const { trees, pending, error, progress } = useVariants(of, algorithmPlans(of));
  if (error) return <Message kind="warning" notice={error} />;
  if (!trees) return <progress aria-label={words.growing} value={progress} />;
  const name = ({ settings }: Model) => t.value.settings.algorithm.values[settings.algorithm];
  return (
    <SideBySide
      busy={pending}
      entries={trees.map((each) => ({ name: name(each.model), of: each }))}
    />
  );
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
  return (
    <>
      {rowsKey(kept) !== rowsKey(trained.value!) && (
        <Message kind="warning">{words.otherRows}</Message>
      )}
      <SideBySide entries={entries} />
    </>
  );
}

export function CompareView() {
  const { hold, model, t, trained } = useStore();
  const { mode, pinBeside, pinned } = useFeature(createPin);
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
            options={optionsOf(words.modes, modes)}
            onChange={(value) => {
              mode.value = value;
            }}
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
          <p class="help">{words.sameRows}</p>
        )}
      </div>
      {pinning ? <Pinned /> : <Algorithms of={own} />}
    </div>
  );
}
