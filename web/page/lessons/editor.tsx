import './editor.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bytesOf } from '../../core/blob.ts';
import { readLesson } from '../../core/lesson/document.ts';
import type { Lesson } from '../../core/lesson/types.ts';
import { decoded } from '../../core/table/read/decode.ts';
import type { Notice } from '../../core/text/notice.ts';
import { lessons } from '../../samples/lessons/index.ts';
import { noticeOf, useFeature, useStore } from '../state/index.ts';
import { Button, Dialog, Field, Menu, Message } from '../ui/index.ts';
import { createCourse } from './course.ts';
import { createDraft } from './draft.ts';
import { LessonSharing } from './lesson-sharing.tsx';
import { createLibrary, isReceived } from './library.ts';
import { SlideRow } from './slide-row.tsx';
import { useEditorWords } from './words.ts';

function OtherLessons({ act }: { act(action: () => unknown): void }) {
  const { language } = useStore();
  const [draft, library] = [useFeature(createDraft), useFeature(createLibrary)];
  const words = useEditorWords();
  const picker = useRef<HTMLInputElement>(null);
  const item = ({ id, lesson }: { id: string; lesson: Lesson }) => ({
    label: lesson.title || words.untitled,
    detail: words.slides(lesson.slides.length),
    onSelect: () => act(() => draft.pick(id)),
  });
  const groups = [
    {
      items: [
        { label: words.fresh, onSelect: () => act(() => draft.pick()) },
        { label: words.open, onSelect: () => picker.current!.click() },
        {
          label: words.discard,
          disabled: !library.lessonOf(draft.id.value),
          onSelect: draft.discard,
        },
      ],
    },
    { title: words.yours, items: draft.own.value.map(item) },
    {
      title: words.received,
      items: library.all.value.filter(({ id }) => isReceived(id)).map(item),
    },
    {
      title: words.ours,
      items: lessons.map(({ id, title }) => ({
        label: title[language.value],
        onSelect: () => act(() => draft.pick(id)),
      })),
    },
  ];
  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (file) await draft.pick(library.receive(readLesson(await decoded(await bytesOf(file)))));
  }
  return (
    <>
      <Menu label={words.others} groups={groups.filter(({ items }) => items.length > 0)} />
      <input
        ref={picker}
        type="file"
        accept=".json"
        hidden
        onChange={({ currentTarget }) => act(() => openFile(currentTarget))}
      />
    </>
  );
}

export function LessonEditor({ to }: { to?: 'add' | 'share' }) {
  const store = useStore();
  const { page, explain } = store.t.value;
  const { current, editing } = useFeature(createCourse);
  const [draft, library] = [useFeature(createDraft), useFeature(createLibrary)];
  const words = useEditorWords();
  const [refusal, setRefusal] = useState<Notice>();
  const [fresh, setFresh] = useState<object>();
  const [sharing, setSharing] = useState(to === 'share');
  const keys = useRef(new Map<object, number>()).current;
  const keyOf = (view: object) => keys.get(view) ?? keys.set(view, keys.size).get(view);
  const lesson = draft.lesson.value;

  async function act(action: () => unknown): Promise<void> {
    setRefusal(undefined);
    try {
      await action();
    } catch (error) {
      setRefusal(noticeOf(error));
    }
  }
  async function add(): Promise<void> {
    const at = await draft.add();
    setFresh(draft.lesson.peek().slides[at]!.view);
  }
  const close = () => {
    editing.value = undefined;
  };
  const play = (at: number, presenting?: true) =>
    act(async () => {
      await draft.play(at);
      if (presenting) store.drawerTab.value = undefined;
      store.setView({ presenting });
      close();
    });

  useLayoutEffect(() => {
    // Going in or out of Practise mounts the editor anew, which must not add a second slide.
    editing.value = {};
    void act(async () => {
      // A view of someone else's lesson may be wanted in one's own; it is not a wish to copy theirs.
      const playing = current.peek()?.id;
      const isOwn = draft.own.peek().some(({ id }) => id === playing);
      if (playing && (isOwn || to !== 'add')) await draft.pick(playing);
      if (to === 'add') await add();
    });
  }, []);

  // Wherever the focus is, the keys are the lesson's, and not those of the tree behind.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      event.stopPropagation();
      if (key === 'y' || event.shiftKey) draft.redo();
      else draft.undo();
    };
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);

  const none = lesson.slides.length === 0;
  const actions = (
    <>
      <div class="lesson-undo">
        <Button
          kind="quiet"
          icon="undo"
          label={page.undo}
          disabled={!draft.canUndo.value}
          onClick={draft.undo}
        />
        <Button
          kind="quiet"
          icon="redo"
          label={page.redo}
          disabled={!draft.canRedo.value}
          onClick={draft.redo}
        />
      </div>
      <Button
        icon="share"
        disabled={none}
        aria-pressed={sharing}
        onClick={() => setSharing(!sharing)}
      >
        {words.share}
      </Button>
      <Button icon="present" disabled={none} onClick={() => play(0, true)}>
        {explain.present.start}
      </Button>
      {!store.phone.value && (
        <Button kind="primary" onClick={close}>
          {words.done}
        </Button>
      )}
    </>
  );
  return (
    <Dialog wide title={words.heading} onClose={close} actions={actions}>
      <div class="lesson-head">
        <Field label={words.title}>
          {(ties) => (
            <input
              {...ties}
              value={lesson.title}
              placeholder={words.untitled}
              onInput={(event) => draft.rename(event.currentTarget.value)}
            />
          )}
        </Field>
        <OtherLessons act={act} />
      </div>
      {draft.model.value && <Message>{words.copy}</Message>}
      {library.lessonOf(draft.id.value) && !library.isStored(draft.id.value) && (
        <div class="lesson-unkept">
          <Message kind="warning">{words.notStored}</Message>
        </div>
      )}
      <div class="lesson-slides">
        <ol>
          {lesson.slides.map((slide, at) => (
            <SlideRow
              key={keyOf(slide.view)}
              {...{ slide, at, act }}
              fresh={slide.view === fresh}
              onShow={() => play(at)}
            />
          ))}
        </ol>
        {none && <p class="muted">{words.empty}</p>}
        <Message kind="error" notice={refusal} />
        <Button icon="add" disabled={!store.hasTable.value} onClick={() => act(add)}>
          {explain.lessons.addSlide}
        </Button>
      </div>
      {sharing && !none && <LessonSharing lesson={lesson} />}
    </Dialog>
  );
}
