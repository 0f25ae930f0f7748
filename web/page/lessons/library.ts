// The user's own lessons, and those that they were sent. Each is stored as its file, at every edit.
import { computed, effect, signal, untracked } from '@preact/signals';
import { hash } from '../../core/hash.ts';
import { readLesson, writeLesson } from '../../core/lesson/document.ts';
import type { Lesson } from '../../core/lesson/types.ts';
import { UserError } from '../../core/text/notice.ts';
import type { Store } from '../state/index.ts';
import { createAutosave, hasOwnRows } from '../storage/autosave.ts';

const INDEX = 'lessons';
const RECEIVED = 'received-';
/** A lesson that was sent is still in its link, so only the latest few are stored. */
const RECEIVED_KEPT = 5;

export const isReceived = (id: string) => id.startsWith(RECEIVED);
export const newLessonId = () => `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
const keyOf = (id: string) => `lesson.${id}`;

interface Entry {
  lesson: Lesson;
  /** Its text in the browser's storage; undefined where it lasts only as long as the tab. */
  stored?: string;
}

export function createLibrary(store: Store) {
  const { host, embedded } = store;
  const { keepRows } = store.feature(createAutosave);
  /** The last edited first. */
  const entries = signal(new Map<string, Entry>());

  const index = () => (host.recall(INDEX) ?? '').split(' ').filter(Boolean);
  const mayStore = ({ slides }: Lesson) =>
    !embedded && (keepRows.peek() || !slides.some(({ work }) => hasOwnRows(work)));

  function unstore(id: string): void {
    host.remember(
      INDEX,
      index()
        .filter((other) => other !== id)
        .join(' '),
    );
    host.remember(keyOf(id), '');
  }

  /** Gives the text if the browser took it. */
  function tryStoring(id: string, text: string): string | undefined {
    host.remember(keyOf(id), text);
    if (host.recall(keyOf(id)) !== text) return undefined;
    host.remember(INDEX, [id, ...index().filter((other) => other !== id)].join(' '));
    return text;
  }

  /** Another tab's edit, of which this one has not heard yet, goes on as a lesson of its own. */
  function keepRival(id: string): void {
    const [text, known] = [host.recall(keyOf(id)), entries.peek().get(id)?.stored];
    if (text && known && text !== known) tryStoring(newLessonId(), text);
  }

  function put(id: string, lesson: Lesson): void {
    const sent = () => index().filter((other) => other !== id && isReceived(other));
    let stored: string | undefined;
    if (mayStore(lesson)) {
      const text = writeLesson(lesson);
      keepRival(id);
      stored = tryStoring(id, text);
      // Where room is short, what others sent gives way.
      sent()
        .slice(stored ? RECEIVED_KEPT - 1 : 0)
        .forEach(unstore);
      stored ??= tryStoring(id, text);
    }
    const others = [...entries.peek()].filter(([other]) => other !== id);
    entries.value = new Map([[id, { lesson, stored }], ...others]);
  }

  function remove(ids: string[]): void {
    ids.forEach(unstore);
    entries.value = new Map([...entries.peek()].filter(([id]) => !ids.includes(id)));
  }

  function read(id: string): [string, Entry][] {
    const [text, known] = [host.recall(keyOf(id)), entries.peek().get(id)];
    if (known && (known.stored ?? text) === text) return [[id, known]];
    try {
      return text ? [[id, { lesson: readLesson(text), stored: text }]] : [];
    } catch (error) {
      // One that a later version wrote stays in storage, for that version.
      if (error instanceof UserError) return [];
      throw error;
    }
  }

  /** Takes up what other tabs have done. What is not stored, or is being played, stays. */
  function refresh(): void {
    const playing = store.view.peek().lesson?.id;
    const staying = [...entries.peek()].filter(([id, { stored }]) => !stored || id === playing);
    const stored = embedded ? [] : index().flatMap(read);
    entries.value = new Map([
      ...stored,
      ...staying.filter(([id]) => !stored.some(([other]) => other === id)),
    ]);
  }
  refresh();
  host.onRemember(refresh);

  // The choice to keep no rows in this browser holds for a lesson's rows too.
  effect(() => {
    void keepRows.value;
    untracked(() => {
      for (const [id, { lesson, stored }] of entries.peek()) {
        if (mayStore(lesson) === Boolean(stored)) continue;
        if (stored) unstore(id);
        put(id, lesson);
      }
    });
  });

  /** The same lesson has the same id, however often its link is opened. */
  function receive(lesson: Lesson): string {
    const text = writeLesson(lesson);
    const id = `${RECEIVED}${hash(new TextEncoder().encode(text))}-${text.length}`;
    put(id, lesson);
    return id;
  }

  return {
    all: computed(() => [...entries.value].map(([id, { lesson }]) => ({ id, lesson }))),
    lessonOf: (id: string) => entries.value.get(id)?.lesson,
    isStored: (id: string) => entries.value.get(id)?.stored !== undefined,
    ...{ put, remove, receive, isReceived },
    clear: () => remove([...new Set([...index(), ...entries.peek().keys()])]),
  };
}

export type Library = ReturnType<typeof createLibrary>;
