import type { Ref } from 'preact';
import type { Room } from '../../core/picture/unfold.ts';
import { useStore } from '../state/index.ts';

interface Props {
  svg: Ref<SVGSVGElement>;
  room: Room;
  onKeyDown(event: KeyboardEvent): void;
}

/** What `useCanvas` draws on. A gesture stretches the sheet: stretching the SVG would lay it out. */
export function Surface({ svg, room, onKeyDown }: Props) {
  return (
    <div class="tree-surface">
      <div class="tree-sheet">
        <svg
          ref={svg}
          class="tree"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its cards are the items
          role="tree"
          aria-label={useStore().t.value.page.decisionTree}
          onKeyDown={onKeyDown}
          {...room}
        />
      </div>
    </div>
  );
}
