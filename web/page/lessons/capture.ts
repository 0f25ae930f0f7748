import { bytesOf } from '../../core/blob.ts';
import { fingerprintOf } from '../../core/document/hash.ts';
import { sameTable, tablesOf } from '../../core/lesson/document.ts';
import type { Lesson, Slide } from '../../core/lesson/types.ts';
import { decoded } from '../../core/table/read/decode.ts';
import { heldOutSets, type TableSource } from '../../core/table/types.ts';
import { refuse } from '../../core/text/notice.ts';
import type { Choice } from '../../core/tree/types.ts';
import type { SecondTable, View, Work } from '../../core/work.ts';
import { createPin } from '../compare/pin.ts';
import type { Store, Trained, TreeWithRows } from '../state/index.ts';
import { workToSave } from '../state/trees.ts';
import { createOpened, pathKey } from '../why/explained-node.ts';

/** A lesson is written out whole at every edit. */
const MOST_CELLS = 200_000;

/** To a student, the lecturer's choices are the lesson's. */
const taught = (choices: Choice[]) =>
  choices.map((choice): Choice => ({ ...choice, origin: 'lesson' }));

/** One object stands for a table throughout a lesson, so that the page reads and keeps it once. */
async function asText(
  { source, reading }: SecondTable,
  known: TableSource[],
): Promise<SecondTable> {
  const once = (table: TableSource) => known.find((other) => sameTable(other, table)) ?? table;
  if (source.kind !== 'file') return { source: once(source), reading };
  const { encoding, ...rest } = reading;
  const text = await decoded(await bytesOf(source.blob), encoding);
  return { source: once({ kind: 'text', name: source.name, text }), reading: rest };
}

/** Its tables are text, without a workbook's other sheets or the cells since edited. */
async function portableWork(store: Store, about: TreeWithRows, known: TableSource[]) {
  const work: Work = { ...workToSave(about)!, choices: taught(about.work.choices) };
  const { source, edits, secondTables } = work;
  const heldOut = heldOutSets.filter((set) => secondTables?.[set]);
  const rows = [store.rowCount.peek(), ...heldOut.map((set) => about.fit.scores[set]?.rows ?? 0)];
  if (Math.max(...rows) * about.fit.columns.length > MOST_CELLS) {
    refuse('tableTooLargeForLesson', MOST_CELLS);
  }
  if (source.kind !== 'sample') {
    const rewrite = source.kind === 'file' || edits.length > 0;
    Object.assign(work, await store.ask((worker) => worker.share.bare(rewrite), { about }));
  }
  for (const set of heldOut) {
    work.secondTables = { ...work.secondTables, [set]: await asText(secondTables![set]!, known) };
  }
  return { ...work, ...(await asText(work, known)) };
}

/** The pinned tree, as a plan for the tables on screen. */
function planBeside({ sourceId }: Store, { work }: Trained, own: Work): Slide['beside'] {
  const named = (source: TableSource) => (source.kind === 'file' ? sourceId(source) : source);
  const key = ({ source, reading, edits, secondTables = {} }: Work) =>
    JSON.stringify([
      [named(source), reading, edits],
      Object.entries(secondTables).map(([set, table]) => [set, named(table.source)]),
    ]);
  if (!work || key(work) !== key(own)) return refuse('pinnedOfOtherTable');
  const { settings, recipes, choices, searchResult } = work;
  return { settings, recipes, choices: taught(choices), searchResult };
}

/** Present has no panels, so a slide brings along what the open ones show. */
function partsFor({ tab }: View, panels: string[]): Slide['parts'] {
  if (panels.includes('accuracy')) return ['accuracy'];
  if (tab === 'compare') return [];
  return panels.includes('rows') || panels.includes('data') ? ['rows'] : undefined;
}

/** What is on screen, as a slide for `lesson`, without its caption. */
export async function capture(store: Store, lesson: Lesson): Promise<Omit<Slide, 'caption'>> {
  await store.idle();
  const about = store.trained.peek()!;
  if (!about.fit) return refuse('needsRows');
  const { lesson: _, presenting, ...view } = store.view.peek();
  const selected = store.selectedPath.peek();

  const { mode, pinned } = store.feature(createPin);
  const other = view.tab === 'compare' && mode.peek() === 'pinned' ? pinned.peek() : undefined;
  const opened = store.feature(createOpened).peek();
  const panels = [store.inspectorTab.peek(), store.drawerTab.peek() ?? []].flat();
  return {
    view: { ...view, selected },
    fingerprint: fingerprintOf(about.model),
    panels,
    beside: other && planBeside(store, other, about.work),
    open: (opened?.key === pathKey(selected) && opened.feature) || undefined,
    parts: partsFor(view, panels),
    work: await portableWork(store, about, tablesOf(lesson)),
  };
}
