import { useMemo } from 'preact/hooks';
import { createCourse } from '../lessons/course.ts';
import { finished, useFeature, useStore } from '../state/index.ts';
import { pathKey, type WhyProps } from './explained-node.ts';

/** The selected node of the page's own tree, unless one of another tree has been picked. */
export function useSelection(): WhyProps {
  const { aside, shown, selected, change, hasTable, takesChoices } = useStore();
  const slide = useFeature(createCourse).current.value?.slide;
  const pointer = useMemo(
    () => slide && { key: pathKey(slide.view.selected), feature: slide.open, parts: slide.parts },
    [slide],
  );
  if (aside.value) return { shown: finished(aside.value.of), node: aside.value.node };
  const onChange = hasTable.value && takesChoices.value ? change : undefined;
  return { shown: shown.value, node: selected.value, pointer, onChange };
}
