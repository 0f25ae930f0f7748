import { ROOT } from '../../core/tree/tree.ts';
import { branchCondition, conditionText, pathConditions } from '../../core/wording/conditions.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { type Store, useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { createMapState, type Scene } from './state.ts';

const MOST_VALUES = 4;

/** The selection in words: the way to it, then its answer or its own question. */
function describe(store: Store, scene: Scene, selected: number): string {
  const { shownStage, t } = store;
  const { drawing, pickedPoint, tool } = store.feature(createMapState);
  const { tree, schema, reached, cuts } = scene;
  const { map } = t.value;
  const split = tree.isLeaf(selected) ? undefined : tree.split(selected);
  const question = split && split.test.op !== 'in' && conditionText(branchCondition(split, 0));
  if (selected === ROOT) {
    if (shownStage.value) return '';
    const draggable = cuts.some(({ node }) => tree.split(node)!.test.op !== 'in');
    const hint = drawing.value ? map.draw.hints[tool.value] : map.hint(draggable);
    return split?.test.op === 'oblique' && cuts.length > 0 ? `${question} ?` : hint;
  }
  const conditions = pathConditions(tree, selected).map((one) => conditionText(one, MOST_VALUES));
  const answer = predictionText(schema, tree.value(selected));
  const region = map.region(conditions, split ? `${question || split.feature} ?` : answer);
  const point = pickedPoint(scene, selected);
  if (!point) return reached.has(selected) ? region : map.offMap;
  const [actual, predicted] = [point.actual, point.predicted].map((v) => predictionText(schema, v));
  return `${map.point(point.row + 1, actual!, predicted!)} ${region}`;
}

export function Caption({ scene, selected }: { scene: Scene; selected: number }) {
  const store = useStore();
  const { setChoice, t } = store;
  const { tree } = scene;
  const moved = !tree.isLeaf(selected) && tree.node(selected).chosen;
  return (
    <div class="map-caption">
      <p aria-live="polite">{describe(store, scene, selected)}</p>
      {moved && (
        <Button kind="quiet" icon="undo" onClick={() => setChoice(tree.path(selected), undefined)}>
          {t.value.map.release}
        </Button>
      )}
    </div>
  );
}
