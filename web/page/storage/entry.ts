// Work as the shelf holds it.
import { bytesOf, copyOf } from '../../core/blob.ts';
import type { AutosaveEntry } from '../../core/document/types.ts';
import { NEWEST_VERSION, versioned } from '../../core/document/version.ts';
import type { TableSource } from '../../core/table/types.ts';
import type { View } from '../../core/work.ts';
import type { Trained } from '../state/index.ts';

/**
 * In bytes. WebKit's private windows cannot store a Blob, and hang once asked to, so a file is
 * stored as bytes unless copying them would hold up the page.
 */
const LARGEST_AS_BYTES = 50e6;
const COLUMNS_NAMED = 4;

const asBytes = (source?: TableSource) =>
  source?.kind === 'file' && source.blob.size <= LARGEST_AS_BYTES;

/** What the list of kept work says of a tree. */
export function summaryOf({ work, model, fit }: Trained) {
  const source = work?.source;
  return {
    target: model.schema.target,
    name: source?.kind === 'sample' ? source.id : source?.name,
    columns: (fit?.columns ?? model.schema.features)
      .slice(0, COLUMNS_NAMED)
      .map(({ name }) => name),
  };
}

async function storable(source: TableSource): Promise<object> {
  if (source.kind !== 'file') return source;
  // A stored `File` may be a mere pointer to the disk, where it can be moved or changed.
  const { blob, ...rest } = source;
  return asBytes(source)
    ? { ...rest, bytes: await bytesOf(blob) }
    : { ...rest, blob: await copyOf(blob) };
}

/** The fields that hold the work itself, and a way to make their bulk. */
export function stored(
  { work, outline }: Pick<Trained, 'work' | 'outline'>,
  view: View,
  sharesBulk: boolean,
) {
  const saved = versioned({ work, outline, view: { ...view, presenting: undefined } });
  const { source, secondTables, ...plan } = saved.work ?? {};
  const fields: Pick<AutosaveEntry, 'version' | 'plan' | 'view'> = {
    // The first release would not find such a bulk, or not take it for a file.
    version: sharesBulk || asBytes(source) ? NEWEST_VERSION : saved.version,
    plan: source && (plan as AutosaveEntry['plan']),
    view: saved.view,
  };
  async function bulk(): Promise<object> {
    if (!source) return saved.outline!;
    if (!secondTables) return storable(source);
    const others = Object.entries(secondTables).map(async ([set, table]) => [
      set,
      { ...table, source: await storable(table.source) },
    ]);
    return {
      ...(await storable(source)),
      secondTables: Object.fromEntries(await Promise.all(others)),
    };
  }
  return { fields, bulk };
}
