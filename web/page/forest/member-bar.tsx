import '../compare/compare.css';
import './forest.css';
import { useFeature, useStore } from '../state/index.ts';
import { Button, NumberInput } from '../ui/index.ts';
import { createRecipe } from './recipe.ts';
import { useForestWords } from './words.ts';

/** Says that the tree on screen is one of a forest, and leads to the others. */
export function MemberBar() {
  const { hasTable, phone, presenting } = useStore();
  const { leave, member, open, recipe } = useFeature(createRecipe);
  const words = useForestWords();
  const { trees, featuresPerSplit } = recipe.value;
  const fixed = !hasTable.value || presenting.value;
  return (
    <section class="row compare-controls forest-bar" aria-label={words.forestBar}>
      {fixed ? (
        <b>{`${words.member} ${member.value}`}</b>
      ) : (
        <NumberInput
          label={words.member}
          value={member.value}
          min={1}
          max={trees}
          step={1}
          onChange={(number) => open(number ?? 1)}
        />
      )}
      <span>{words.memberOf(trees, featuresPerSplit === 'all')}</span>
      {!fixed && (
        <Button kind="quiet" icon="close" label={words.leave} onClick={leave}>
          {phone.value ? undefined : words.leave}
        </Button>
      )}
    </section>
  );
}
