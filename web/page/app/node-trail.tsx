import { useStore } from '../state/index.ts';
import { Trail } from '../tree/trail.tsx';

/** The way to the selected node. */
export function NodeTrail() {
  const { select, selected, t, tree } = useStore();
  return (
    <Trail
      label={t.value.page.selectedPath}
      tree={tree.value}
      id={selected.value}
      onPick={select}
    />
  );
}
