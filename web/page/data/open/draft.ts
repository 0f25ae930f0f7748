// What the user is about to open. It outlasts the dialog, so closing that loses nothing.
import { signal } from '@preact/signals';
import type { ReadOptions, TableSource } from '../../../core/table/types.ts';
import type { Notice } from '../../../core/text/notice.ts';
import { openShared } from '../../share/open.ts';
import { noticeOf, type Store } from '../../state/index.ts';

export type OwnSource = Exclude<TableSource, { kind: 'sample' }>;

export interface Draft {
  source: OwnSource;
  reading: ReadOptions;
  /** Chosen in the preview, among the likely ones. */
  target?: string;
  /** The columns that look like counts are to count the rows. */
  counted?: boolean;
  /** The source of the table in use, where this is that table, perhaps retyped. */
  continues?: TableSource;
  /** Why it was last refused. */
  refusal?: Notice;
}

/** A text box slows to a crawl beyond this, so longer text is held like a file. */
export const LONGEST_EDITABLE = 300_000;

export const textSource = (text: string): OwnSource => ({ kind: 'text', name: '', text });
export const fileSource = (file: File): OwnSource => ({
  kind: 'file',
  name: file.name,
  blob: file,
  locale: document.documentElement.lang.startsWith('zh') ? 'zh' : undefined,
});

/** A spreadsheet puts a picture of the cells on the clipboard too, beside their text. */
export function sourceOf(transfer: DataTransfer | null): OwnSource | undefined {
  const file = [...(transfer?.files ?? [])].find(({ type }) => !type.startsWith('image/'));
  if (file) return fileSource(file);
  const text = transfer?.getData('text/plain');
  if (text) return textSource(text);
  return transfer?.files[0] && fileSource(transfer.files[0]);
}

export function createDraft(store: Store) {
  const { exclusively, openTable, work } = store;

  const draft = signal<Draft>({ source: textSource(''), reading: {} });
  const dialogOpen = signal(false);

  function startDraft(source: OwnSource, reading: ReadOptions = {}): void {
    draft.value = { source, reading };
  }

  /** Whoever changes how old work is read gets today's rules. */
  function revise(patch: Partial<Draft>): void {
    const { refusal: _, ...next } = { ...draft.peek(), ...patch };
    const { edition, ...reading } = next.reading;
    draft.value = edition ? { ...next, reading } : next;
  }

  function showTableInUse(): void {
    const { source, reading } = work.peek()!;
    if (source.kind !== 'sample') draft.value = { source, reading, continues: source };
    dialogOpen.value = true;
  }

  async function open({ source, reading, target, counted, continues }: Draft): Promise<void> {
    const now = work.peek();
    if (now && now.source === continues) {
      if (source === now.source && reading === now.reading) return;
      return (await import('./reread.ts')).reread(store, now, { source, reading });
    }
    const { settings } = counted
      ? await exclusively((steps) =>
          steps('reading').open.preview({ source, reading, target, counted }),
        )
      : { settings: target ? { target } : {} };
    return openTable(source, { reading, settings });
  }

  /** A refusal is shown in the dialog, beside what was refused. */
  async function openDraft(): Promise<void> {
    const tried = { ...draft.peek(), refusal: undefined };
    draft.value = tried;
    try {
      if (!(await openShared(store, tried.source))) await open(tried);
      dialogOpen.value = false;
      startDraft(textSource(''));
    } catch (error) {
      const refusal = noticeOf(error);
      if (!refusal) return;
      draft.value = { ...tried, refusal };
      dialogOpen.value = true;
    }
  }

  function trainOn(source: OwnSource, reading?: ReadOptions): Promise<void> {
    startDraft(source, reading);
    return openDraft();
  }

  return { draft, dialogOpen, startDraft, revise, showTableInUse, openDraft, trainOn };
}
