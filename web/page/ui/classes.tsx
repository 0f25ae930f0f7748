import { classColour, classShape } from '../../core/picture/palette.ts';

/** A class's colour and shape, to stand before its name. */
export function ClassMark({ index }: { index: number }) {
  return (
    <svg class="class-mark" viewBox="-7 -7 14 14" aria-hidden="true">
      <path d={classShape(index)} fill={classColour(index)} />
    </svg>
  );
}

/** The classes' shares of some rows. Give the counts in words beside it. */
export function ClassBar({ counts }: { counts: readonly number[] }) {
  return (
    <span class="class-bar" aria-hidden="true">
      {counts.map(
        (count, index) =>
          count > 0 && (
            <i key={index} style={{ flexGrow: count * 1000, background: classColour(index) }} />
          ),
      )}
    </span>
  );
}
