import '../map/map.css';
import '../map/plot.css';
import './forest.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { VoteSurvey } from '../../core/map/vote.ts';
import { mix } from '../../core/picture/palette.ts';
import { Axes } from '../map/axes.tsx';
import { AxisControls } from '../map/controls.tsx';
import { HeldFeatures } from '../map/held.tsx';
import { Legend } from '../map/legend.tsx';
import { colourOf, type Inks, paintPoints, penOn } from '../map/paint.ts';
import { createMapState, type Plot } from '../map/state.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { Field, px, useSize } from '../ui/index.ts';
import type { Growth } from './use-growth.ts';
import { useForestWords } from './words.ts';

/** How much of its colour a cell takes at a tie, and when the vote is unanimous or a number. */
const TINTS = { tied: 0.03, sure: 0.45 };
const MOST_ASPECT = 1.5;

type Scene = VoteSurvey & Plot;

function voteImage(scene: Scene, { paper }: Inks): OffscreenCanvas {
  const { width, height, values, shares } = scene.grid;
  const tie = 1 / Math.max(2, scene.schema.classes?.length ?? 2);
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  let rgba = 0;
  for (let at = 0; at < values.length; at++) {
    if (values[at] !== values[at - 1] || shares?.[at] !== shares?.[at - 1]) {
      const lead = Math.max(0, ((shares?.[at] ?? 1) - tie) / (1 - tie));
      const tint = TINTS.tied + lead * (TINTS.sure - TINTS.tied);
      rgba = Number.parseInt(`${mix(paper, colourOf(scene, values[at]!), tint).slice(1)}ff`, 16);
    }
    pixels.setUint32(4 * at, rgba);
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

function Figure({ scene }: { scene: Scene }) {
  const { t, theme } = useStore();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, across, up } = scene.frame;
  useLayoutEffect(() => {
    const { pen, inks } = penOn(canvas.current!, scene.frame);
    pen.drawImage(voteImage(scene, inks), 0, 0, width, height);
    paintPoints(pen, scene, inks);
  }, [scene, theme.value]);
  const label = t.value.map.title(across.feature.name, up.feature.name);
  return (
    <div class="map-plot" role="img" aria-label={label} style={px({ width, height })}>
      <canvas ref={canvas} />
      <Axes frame={scene.frame} />
    </div>
  );
}

/** How many of the first members vote. */
export const useVoters = ({ rounds }: Growth) =>
  Math.min(useStore().view.value.voters ?? Infinity, rounds.length);

/** The regions of the vote, with a slider that adds the members. `whole`: it has the Map tab. */
export function VoteMap({ growth, whole }: { growth: Growth; whole?: boolean }) {
  const { of, plan, rounds } = growth;
  const members = useVoters(growth);
  const { presenting, setView, view } = useStore();
  const { held } = useFeature(createMapState);
  const words = useForestWords();
  const [ref, room] = useSize();
  const side = Math.floor(MOST_ASPECT * Math.min(room.width, room.height));
  const [width, height] = [Math.min(room.width, side), Math.min(room.height, side)];
  const { schema } = of.model;
  const request = { width, height, axes: view.value.mapAxes, held: held.value };
  const { latest: scene } = useAnswer(
    (worker) =>
      side > 0 && members > 0
        ? worker.forest.survey(plan, members, request).then((survey) => ({ ...survey, schema }))
        : undefined,
    [plan, members, width, height, request.axes, request.held],
    of,
  );
  const setVoters = (count: number) =>
    setView({ voters: count < rounds.length ? count : undefined });
  return (
    <div class={whole && presenting.value ? 'map vote-map large' : 'map vote-map'}>
      {whole && !presenting.value && <AxisControls frame={scene?.frame} />}
      <div class="map-stage">
        <div ref={ref}>{scene && <Figure scene={scene} />}</div>
      </div>
      <div class="map-controls voters">
        <Field label={words.treesVoting}>
          {(ties) => (
            <input
              {...ties}
              type="range"
              min={1}
              max={rounds.length}
              value={members}
              onInput={(event) => setVoters(event.currentTarget.valueAsNumber)}
            />
          )}
        </Field>
        <b>{members}</b>
      </div>
      <div class="map-notes">
        {scene && <Legend scene={scene} />}
        {schema.classes && <p class="help">{words.mapHelp}</p>}
        {scene && <HeldFeatures features={scene.frame.held} />}
      </div>
    </div>
  );
}
