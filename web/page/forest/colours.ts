import { useMemo } from 'preact/hooks';
import { classColour, classSlots, valueColour } from '../../core/picture/palette.ts';
import { colouredRange } from '../../core/picture/styled-tree.ts';
import { useStore } from '../state/index.ts';

/** The colour that the page's own tree gives a class, or a number. */
export function useAnswerColour(): (value: number) => string {
  const tree = useStore().finalTree.value;
  return useMemo(() => {
    const [slotOf, [low, high]] = [classSlots(tree.data.classes), colouredRange(tree)];
    return tree.data.classes
      ? (label) => classColour(slotOf(label))
      : (mean) => valueColour((mean - low) / (high - low || 1));
  }, [tree]);
}
