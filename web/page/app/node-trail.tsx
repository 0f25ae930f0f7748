import { type Tab, useStore } from '../state/index.ts';
import { Trail } from '../tree/trail.tsx';

/** The way to the node that a tab of the inspector is about. */
export function NodeTrail({ tab }: { tab: Tab }) {
  const { aside, select, selected, t, tree } = useStore();
  const label = t.value.page.selectedPath;
  const other = tab === 'why' && aside.value;
  if (!other) return <Trail label={label} tree={tree.value} id={selected.value} onPick={select} />;
  const pick = (node: number) => {
    aside.value = { ...other, node };
  };
  return (
    <Trail label={label} name={other.name} tree={other.of.tree} id={other.node} onPick={pick} />
  );
}
