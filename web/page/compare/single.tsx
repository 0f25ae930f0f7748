import type { ComponentChildren } from 'preact';
import { withoutForest } from '../forest/recipe.ts';
import { type TreeWithRows, useStore, useVariants } from '../state/index.ts';
import { Message } from '../ui/index.ts';

interface Props {
  of: TreeWithRows;
  children(single: TreeWithRows): ComponentChildren;
}

function BesideMember({ of, children }: Props) {
  const { t } = useStore();
  const settings = withoutForest(of.work.settings);
  const { trees, pending, error, progress } = useVariants(of, [{ settings }]);
  if (error) return <Message kind="warning" notice={error} />;
  if (pending) return <progress aria-label={t.value.output.compare.growing} value={progress} />;
  return children(trees![0]!);
}

/** Gives its children the page's tree or, while a forest's member is open, the single tree. */
export const Single = ({ of, children }: Props) =>
  of.model.settings.trees ? <BesideMember key={of.id} {...{ of, children }} /> : children(of);
