import { useState } from 'preact/hooks';
import type { Sketch } from '../../core/forest/sketch.ts';
import { ROOT } from '../../core/tree/tree.ts';
import { headline } from '../../core/wording/summaries.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { useAnswerColour } from './colours.ts';
import { createRecipe } from './recipe.ts';
import type { Growth } from './use-growth.ts';
import { useForestWords } from './words.ts';

const AT_A_TIME = 24;
const [WIDTH, HEIGHT, MARGIN] = [104, 54, 4];

function Twigs({ twigs }: Sketch) {
  const colourOf = useAnswerColour();
  const spots = twigs.map(({ x, y }) => [x * WIDTH, MARGIN + y * (HEIGHT - 2 * MARGIN)] as const);
  const radius = Math.min(3.5, WIDTH / twigs.filter(({ end }) => end).length / 2);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path d={twigs.map(({ parent }, at) => `M${spots[parent]}L${spots[at]}`).join('')} />
      {twigs.map(
        ({ end }, at) =>
          end && (
            <circle
              key={at}
              cx={spots[at]![0]}
              cy={spots[at]![1]}
              r={end.leaf ? radius : radius - 0.6}
              fill={end.leaf ? colourOf(end.value) : 'var(--panel)'}
              stroke={end.leaf ? undefined : colourOf(end.value)}
            />
          ),
      )}
    </svg>
  );
}

/** The members side by side, each a way to open it. A hollow dot has more beneath it. */
export function Wall({ growth: { of, plan, rounds, trees } }: { growth: Growth }) {
  const { openTab } = useStore();
  const { member, open } = useFeature(createRecipe);
  const words = useForestWords();
  const [wanted, setWanted] = useState(AT_A_TIME);
  const count = Math.min(wanted, rounds.length);
  const { latest: sketches = [] } = useAnswer(
    (worker) => worker.forest.sketches(plan, count),
    [plan, count],
    of,
  );
  const recipe = { trees, featuresPerSplit: plan.settings.featuresPerSplit! };
  const ownRoot = of.tree.isLeaf(ROOT) ? undefined : of.tree.split(ROOT)!.feature;
  const rest = Math.min(4 * AT_A_TIME, rounds.length - wanted);
  return (
    <section class="forest-wall" aria-label={words.wall}>
      <h2>
        {words.wall} <span class="muted">{words.wallHelp}</span>
      </h2>
      <ol>
        {sketches.slice(0, count).map((sketch, at) => {
          const { test, outOfBag } = rounds[at]!.own;
          const [score, root] = [test ?? outOfBag, sketch.root?.text ?? words.leafOnly];
          return (
            <li key={at}>
              <button
                type="button"
                aria-label={words.openTree(at + 1, root)}
                aria-current={member.value === at + 1}
                onClick={() => open(at + 1, recipe).then((opened) => opened && openTab('tree'))}
              >
                <span class={sketch.root?.feature === ownRoot ? 'root' : 'root other'}>{root}</span>
                <Twigs {...sketch} />
                <span class="muted">
                  <span>{at + 1}</span> {score && headline(score)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      {rest > 0 && (
        <Button kind="quiet" onClick={() => setWanted(wanted + rest)}>
          {words.more(rest)}
        </Button>
      )}
    </section>
  );
}
