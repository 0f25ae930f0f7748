import { bytesOf } from '../../core/blob.ts';
import type { Slide } from '../../core/lesson/types.ts';
import { decoded } from '../../core/table/read/decode.ts';
import { refuse } from '../../core/text/notice.ts';
import type { Choice } from '../../core/tree/types.ts';
import type { Work } from '../../core/work.ts';
import { createPin } from '../compare/pin.ts';
import type { Store, Trained, TreeWithRows } from '../state/index.ts';
import { workToSave } from '../state/trees.ts';
import { hasOwnRows } from '../storage/autosave.ts';
import { createOpened, pathKey } from '../why/explained-node.ts';

/** A lesson is written out whole at every edit. */
const MOST_CELLS = 200_000;

/** To a student, the lecturer's choices are the lesson's. */
const taught = (choices: Choice[]) =>
  choices.map((choice): Choice => ({ ...choice, origin: 'lesson' }));

/** Its table is text, and holds nothing that the table on screen does not. */
async function portableWork({ ask, rowCount }: Store, about: TreeWithRows): Promise<Work> {
  const work = { ...workToSave(about)!, choices: taught(about.work.choices) };
  if (!hasOwnRows(work)) return work;
  if (rowCount.peek() * about.fit.columns.length > MOST_CELLS)
    refuse('tableTooLargeForLesson', MOST_CELLS);
  const rewrite = work.source.kind === 'file' || work.edits.length > 0;
  const bare = { ...work, ...(await ask((worker) => worker.share.bare(rewrite), { about })) };
  if (bare.source.kind !== 'file') return bare;
  const { encoding, ...reading } = bare.reading;
  const text = await decoded(await bytesOf(bare.source.blob), encoding);
  return { ...bare, reading, source: { kind: 'text', name: bare.source.name, text } };
}

const tableKey = ({ source, reading, edits }: Work) => JSON.stringify([source, reading, edits]);

/** The pinned tree, as a plan for the table on screen. */
function planBeside({ work }: Trained, own: Work): Slide['beside'] {
  const sameFile = work?.source.kind !== 'file' || work.source === own.source;
  if (!work || !sameFile || tableKey(work) !== tableKey(own)) return refuse('pinnedOfOtherTable');
  return { settings: work.settings, recipes: work.recipes, choices: taught(work.choices) };
}

/** What is on screen, as a slide without its caption. */
export async function capture(store: Store): Promise<Omit<Slide, 'caption'>> {
  await store.idle();
  const about = store.trained.peek()!;
  if (!about.fit) return refuse('needsRows');
  const { lesson, presenting, ...view } = store.view.peek();
  const selected = store.selectedPath.peek();

  const { mode, pinned } = store.feature(createPin);
  const other = view.tab === 'compare' && mode.peek() === 'pinned' ? pinned.peek() : undefined;
  const opened = store.feature(createOpened).peek();
  const panels = [store.inspectorTab.peek(), store.drawerTab.peek() ?? []].flat();
  // Present has no panels, but it can show the rows.
  const showsRows = panels.includes('rows') || panels.includes('data');
  return {
    view: { ...view, selected },
    panels,
    beside: other && planBeside(other, about.work),
    open: (opened?.key === pathKey(selected) && opened.feature) || undefined,
    parts: showsRows ? ['rows'] : undefined,
    work: await portableWork(store, about),
  };
}
