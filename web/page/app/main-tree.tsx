import { useCounted } from '../accuracy/counts.tsx';
import { createCourse } from '../lessons/course.ts';
import { createPlayer } from '../replay/player.ts';
import { useFeature, useStore } from '../state/index.ts';
import { TreeView } from '../tree/tree-view.tsx';

/** The page's own tree in the tree view. */
export function MainTree() {
  const { view, selectedPath, setView, lit, presenting, cramped, inspectorOpen } = useStore();
  const shown = useCounted();
  const { figureOnly } = useFeature(createCourse);
  const { keepTo } = useFeature(createPlayer);
  // Where the inspector starts out of sight, picking a card brings it up.
  const inspect = () => {
    if (cramped.peek()) inspectorOpen.value = true;
  };
  return (
    <TreeView
      shown={shown}
      view={{ ...view.value, selected: selectedPath.value }}
      lit={lit.value}
      titlesOnly={presenting.value && figureOnly.value}
      onView={setView}
      onPick={inspect}
      onUnfolded={keepTo}
    />
  );
}
