import { useEffect, useRef } from 'preact/hooks';
import { DRAWN_DOMAIN } from '../../core/map/drawn.ts';
import type { Size } from '../../core/map/labels.ts';
import type { MapRequest } from '../../core/map/survey.ts';
import { createRecipe } from '../forest/recipe.ts';
import { lazy, Message, useSize } from '../ui/index.ts';
import { Caption } from './caption.tsx';
import { AxisControls, DrawButton, DrawControls } from './controls.tsx';
import { Figure } from './figure.tsx';
import { HeldFeatures } from './held.tsx';
import { Legend } from './legend.tsx';
import './map.css';
import './plot.css';
import { nearest, type Store, useAnswer, useFeature, useStore } from '../state/index.ts';
import { createMapState, type Scene } from './state.ts';

/** The longest that one side may be, in the other's lengths. A drawing is square. */
const MOST_ASPECT = 1.5;
const MOST_SIDE = 1200;

function requestFor(store: Store, { width, height }: Size): MapRequest {
  const { shownStage, view } = store;
  const { drawing, held } = store.feature(createMapState);
  const aspect = drawing.value ? 1 : MOST_ASPECT;
  const side = Math.floor(Math.min(MOST_SIDE, aspect * Math.min(width, height)));
  return {
    width: Math.min(width, side),
    height: Math.min(height, side),
    axes: drawing.value ? ['x', 'y'] : view.value.mapAxes,
    domain: drawing.value ? DRAWN_DOMAIN : undefined,
    held: held.value,
    stage: shownStage.value,
  };
}

function useScene(request: MapRequest) {
  const { model, tree } = useStore();
  const { width, height, axes, stage } = request;
  const subject = { tree: tree.value, schema: model.value.schema };
  return useAnswer<Scene>(
    (worker) =>
      width > 0 && height > 0
        ? worker.map.survey(request).then((survey) => ({ ...survey, ...subject }))
        : undefined,
    [width, height, axes?.[0], axes?.[1], request.held, stage],
  );
}

/** Selecting a node that the map does not reach moves the held features to where it does. */
function useReveal(scene: Scene | undefined, selected: number) {
  const { ask, attempt, selectedPath, shownStage } = useStore();
  const { held, pickedPoint } = useFeature(createMapState);
  const path = selectedPath.value;
  const seen = useRef<typeof path>(undefined);
  useEffect(() => {
    // Only once for each selection, so that the user can then hold other values.
    if (!scene || seen.current === path) return;
    seen.current = path;
    if (scene.reached.has(selected) || pickedPoint(scene, selected)) return;
    void attempt(async () => {
      held.value = await ask((worker) => worker.map.typicalAt(selected, shownStage.peek()));
    });
  }, [scene, path]);
}

function Plot() {
  const store = useStore();
  const { presenting, selectedPath } = store;
  const { drawing } = useFeature(createMapState);
  const [ref, size] = useSize();
  const { latest: scene, value: fresh, error, pending } = useScene(requestFor(store, size));
  const selected = scene ? nearest(scene.tree, selectedPath.value ?? []) : 0;
  useReveal(fresh, selected);
  return (
    <div class={presenting.value ? 'map large' : 'map'} aria-busy={pending}>
      {!presenting.value &&
        (drawing.value ? <DrawControls /> : <AxisControls frame={scene?.frame} />)}
      <Message kind="error" notice={error} />
      <div class="map-stage">
        <div ref={ref}>{scene && <Figure {...{ scene, selected }} room={size} />}</div>
      </div>
      <div class="map-notes">
        {scene && (
          <>
            <Legend scene={scene} />
            <Caption {...{ scene, selected }} />
            <HeldFeatures features={scene.frame.held} />
          </>
        )}
      </div>
    </div>
  );
}

const VoterSwitch = lazy(() => import('../forest/votes.tsx').then((m) => m.VoterSwitch));
const MapOfVote = lazy(() => import('../forest/map-of-vote.tsx').then((m) => m.MapOfVote));

export function MapView() {
  const { fit, t, trained } = useStore();
  const { member, plan } = useFeature(createRecipe);
  const { needsRows, needsTwoFeatures } = t.value.map;
  const of = trained.value!;
  if (of.fit && of.fit.schema.features.length >= 2) {
    return (
      <>
        {member.value && (
          <div class="map-voter">
            <VoterSwitch />
          </div>
        )}
        {plan.value ? <MapOfVote of={of} /> : <Plot />}
      </>
    );
  }
  return (
    <div class="map-absent">
      <p class="muted">{fit.value ? needsTwoFeatures : needsRows}</p>
      <DrawButton />
    </div>
  );
}
