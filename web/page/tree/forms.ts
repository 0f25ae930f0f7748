// The forms that a tree may take in a room, the most telling first.
import type { Direction } from '../../core/picture/layout.ts';
import type { Room } from '../../core/picture/unfold.ts';

export interface Form {
  direction: Direction;
  /** Cards are one line high. */
  strips?: boolean;
  titlesOnly?: boolean;
}

export interface FormWishes {
  /** Undefined leaves it to the room. */
  direction?: Direction;
  /** Likewise. */
  titlesOnly?: boolean;
  /** The cards' figures may go for the sake of the tree's shape, as on a slide. */
  figuresOptional?: boolean;
}

/** In the picture's units: a phone or one of Compare's boxes, and what an open drawer leaves. */
export const isNarrow = ({ width }: Room) => width < 440;
export const isLow = ({ width, height }: Room) => height < 360 && width > 1.6 * height;

export function formsFor(space: Room, wishes: FormWishes): Form[] {
  const { direction, titlesOnly, figuresOptional } = wishes;
  const forms: Form[] = [{ direction: direction ?? 'top-down', strips: direction === 'indented' }];
  if (!direction && isNarrow(space)) forms.push({ direction: 'indented', strips: true });
  else if (direction !== 'top-down' && direction !== 'indented' && isLow(space)) {
    forms.push({ direction: 'left-right', strips: true });
  }
  const plain = forms.map((form) => ({ ...form, titlesOnly: true }));
  if (titlesOnly) return plain;
  const mayBePlain =
    titlesOnly === undefined && (figuresOptional || (isLow(space) && !isNarrow(space)));
  return mayBePlain ? [...forms, ...plain] : forms;
}
