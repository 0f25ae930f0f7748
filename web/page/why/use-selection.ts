import { useMemo } from 'preact/hooks';
import { createCourse } from '../lessons/course.ts';
import { useFeature, useStore } from '../state/index.ts';
import { pathKey, type WhyProps } from './state.ts';

/** The selected node of the page's own tree. */
export function useSelection(): WhyProps {
  const { shown, selected, change, hasTable } = useStore();
  const page = useFeature(createCourse).current.value?.page;
  const pointer = useMemo(
    () => page && { key: pathKey(page.view?.selected), feature: page.open, parts: page.slide },
    [page],
  );
  const onChange = hasTable.value ? change : undefined;
  return { shown: shown.value, node: selected.value, pointer, onChange };
}
