import { classColour, classShape, classSlots } from '../../core/picture/palette.ts';
import { useStore } from '../state/index.ts';

/** Each class's place in the palette. */
export const useClassSlots = () => classSlots(useStore().model.value.schema.classes);

export function PaletteMark({ slot }: { slot: number }) {
  return (
    <svg class="class-mark" viewBox="-7 -7 14 14" aria-hidden="true">
      <path d={classShape(slot)} fill={classColour(slot)} />
    </svg>
  );
}

/** A class's colour and shape, to stand before its name. */
export function ClassMark({ index }: { index: number }) {
  return <PaletteMark slot={useClassSlots()(index)} />;
}

/** The classes' shares of some rows. Give the counts in words beside it. */
export function ClassBar({ counts }: { counts: readonly number[] }) {
  const slotOf = useClassSlots();
  return (
    <span class="class-bar" aria-hidden="true">
      {counts.map(
        (count, index) =>
          count > 0 && (
            <i
              key={index}
              style={{ flexGrow: count * 1000, background: classColour(slotOf(index)) }}
            />
          ),
      )}
    </span>
  );
}
