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
  /** False where it lasts only as long as the tab. */
  stored: boolean;
  /** The text that this tab last read or wrote under its id. */
  seen?: string;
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

  /** Whether the browser took it. */
  function tryStoring(id: string, text: string): boolean {
    host.remember(keyOf(id), text);
    if (host.recall(keyOf(id)) !== text) return false;
    host.remember(INDEX, [id, ...index().filter((other) => other !== id)].join(' '));
    return index().includes(id);
  }

  /** Another tab's edit, which this one has not taken up, goes on as a lesson of its own. */
  function write(id: string, text: string): boolean {
    const there = host.recall(keyOf(id));
    const rival = there && there !== text && there !== entries.peek().get(id)?.seen;
    return (!rival || tryStoring(newLessonId(), there)) && tryStoring(id, text);
  }

  function put(id: string, lesson: Lesson): void {
    let [stored, seen] = [false, entries.peek().get(id)?.seen];
    if (mayStore(lesson)) {
      const text = writeLesson(lesson);
      stored = write(id, text);
      // Where room is short, what others sent gives way.
      const sent = index().filter((other) => other !== id && isReceived(other));
      sent.slice(stored ? RECEIVED_KEPT - Number(isReceived(id)) : 0).forEach(unstore);
      stored ||= write(id, text);
      if (stored) seen = text;
    }
    const others = [...entries.peek()].filter(([other]) => other !== id);
    entries.value = new Map([[id, { lesson, stored, seen }], ...others]);
    refresh();
  }

  /** What another tab has made of it meanwhile stays. */
  function remove(id: string): void {
    if (host.recall(keyOf(id)) === entries.peek().get(id)?.seen) unstore(id);
    entries.value = new Map([...entries.peek()].filter(([other]) => other !== id));
    refresh();
  }

  function clear(): void {
    index().forEach(unstore);
    entries.value = new Map();
  }

  function read(id: string): [string, Entry][] {
    const [text, known] = [host.recall(keyOf(id)), entries.peek().get(id)];
    if (known && (!known.stored || known.seen === text)) return [[id, known]];
    try {
      return text ? [[id, { lesson: readLesson(text), stored: true, seen: text }]] : [];
    } catch (error) {
      // One that a later version wrote stays in storage, for that version.
      if (error instanceof UserError) return [];
      throw error;
    }
  }

  /** Takes up what other tabs have done. What is not stored, or is being played, stays. */
  function refresh(): void {
    const playing = store.view.peek().lesson?.id;
    const found = new Map(embedded ? [] : index().flatMap(read));
    for (const [id, entry] of entries.peek()) {
      const stays = !entry.stored || id === playing;
      if (stays && !found.has(id)) found.set(id, { ...entry, stored: false });
    }
    entries.value = found;
  }
  refresh();
  host.onRemember(refresh);

  // The choice to keep no rows in this browser holds for a lesson's rows too.
  effect(() => {
    void keepRows.value;
    untracked(() => {
      for (const [id, { lesson, stored }] of entries.peek()) {
        if (mayStore(lesson) === stored) continue;
        put(id, lesson);
        if (stored) unstore(id);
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
    isStored: (id: string) => entries.value.get(id)?.stored ?? false,
    ...{ put, remove, clear, receive, isReceived },
  };
}

export type Library = ReturnType<typeof createLibrary>;
