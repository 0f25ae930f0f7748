import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lessonFragment, tablesOf, writeLesson } from '../../core/lesson/document.ts';
import type { Lesson } from '../../core/lesson/types.ts';
import { isLocal } from '../../core/link/address.ts';
import { CopyField } from '../share/copy-field.tsx';
import { createOutgoing } from '../share/outgoing.ts';
import { mayBeCut, QrCode } from '../share/qr-code.tsx';
import { useFeature, useStore } from '../state/index.ts';
import { Button, download, Message } from '../ui/index.ts';
import { useEditorWords } from './words.ts';

export function LessonSharing({ lesson }: { lesson: Lesson }) {
  const { t } = useStore();
  const { base } = useFeature(createOutgoing);
  const words = useEditorWords();
  const section = useRef<HTMLElement>(null);
  const [made, setMade] = useState<{ fragment?: string }>();
  useEffect(() => {
    let wanted = true;
    void lessonFragment(lesson).then((fragment) => wanted && setMade({ fragment }));
    return () => {
      wanted = false;
    };
  }, [lesson]);
  useLayoutEffect(() => section.current!.scrollIntoView({ block: 'nearest' }), [!made]);

  const holds = words.holds(
    tablesOf(lesson).flatMap((table) =>
      table.kind === 'sample' ? [] : table.name || words.pasted,
    ),
  );
  const link = made?.fragment && base.value + made.fragment;
  const name = `${(lesson.title || words.untitled).slice(0, 60)}.melontree-lesson.json`;
  return (
    <section ref={section} class="lesson-sharing" aria-label={words.share}>
      <div class="stack">
        {link && <CopyField label={words.link} help={holds} text={link} kind="primary" />}
        {made && !link && <Message kind="warning">{`${words.tooLarge} ${holds}`}</Message>}
        {link && isLocal(link) && <Message kind="warning">{t.value.share.localSlide}</Message>}
        {link && mayBeCut(link) && <Message kind="warning">{t.value.share.chatCuts}</Message>}
        <div class="row">
          <Button
            icon="download"
            onClick={() => download(name, writeLesson(lesson, 1), 'application/json')}
          >
            {words.save}
          </Button>
        </div>
      </div>
      {link && <QrCode link={link} />}
    </section>
  );
}
