import { type TreeWithRows, useFeature } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import { createRecipe } from './recipe.ts';
import { useGrowth } from './use-growth.ts';
import { VoteMap } from './vote-map.tsx';

/** The Map tab's picture of the forest whose member is open. */
export function MapOfVote({ of }: { of: TreeWithRows }) {
  const growth = useGrowth(of, useFeature(createRecipe).recipe.value);
  if (growth.error) return <Message kind="warning" notice={growth.error} />;
  return <VoteMap growth={growth} whole />;
}
