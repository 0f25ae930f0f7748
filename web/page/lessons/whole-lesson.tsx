import { useFeature } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { createCourse } from './course.ts';
import { useEditorWords } from './words.ts';

/** In Share, whose link holds one view: the way to share the lesson that is being played. */
export function WholeLesson({ onLeave }: { onLeave(): void }) {
  const { current, editing } = useFeature(createCourse);
  const words = useEditorWords();
  if (!current.value || current.value.ours) return null;
  function share(): void {
    onLeave();
    editing.value = { to: 'share' };
  }
  return (
    <div class="row">
      <p class="muted">{words.notInShare}</p>
      <Button icon="share" onClick={share}>
        {words.share}
      </Button>
    </div>
  );
}
