import type { ComponentChildren } from 'preact';
import { DEFAULT_TREES } from '../../core/forest/member.ts';
import { definitions } from '../../core/settings/definitions.ts';
import { useFeature } from '../state/index.ts';
import { Button, Message, NumberInput } from '../ui/index.ts';
import { createRecipe } from './recipe.ts';
import type { Growth } from './use-growth.ts';
import { useForestWords } from './words.ts';

interface Props {
  growth: Growth;
  /** More of the recipe. */
  children?: ComponentChildren;
  /** What to do next with the forest. */
  next: ComponentChildren;
}

export function GrowthControls({ growth, children, next }: Props) {
  const words = useForestWords();
  const { setRecipe } = useFeature(createRecipe);
  const { rounds, trees, growing, error, stop, goOn } = growth;
  const grown = words.grown(rounds.length, trees);
  return (
    <>
      <div class="row compare-controls">
        {children}
        <NumberInput
          label={words.trees}
          value={trees}
          min={definitions.trees.min}
          max={definitions.trees.max}
          step={1}
          onChange={(count) => setRecipe({ trees: count ?? DEFAULT_TREES })}
        />
        {!error && rounds.length >= trees && next}
        {!error && rounds.length < trees && (
          <>
            <Button onClick={growing ? stop : goOn}>{growing ? words.stop : words.goOn}</Button>
            <progress aria-label={grown} value={rounds.length / trees} />
            <span class="muted">{grown}</span>
          </>
        )}
      </div>
      <Message kind="warning" notice={error} />
    </>
  );
}
