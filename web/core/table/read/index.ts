// bytes -> text -> rows -> cells -> typed columns, a piece at a time.
import { sampleById } from '../../../samples/index.ts';
import { bytesOf } from '../../blob.ts';
import { type Control, checkpoint } from '../../control.ts';
import { notice, refuse } from '../../text/notice.ts';
import { textAt } from '../cells.ts';
import { limits } from '../limits.ts';
import type { NamedCells, ReadOptions, Table, TableSource } from '../types.ts';
import { inferColumns } from '../values/infer.ts';
import { Collector } from './collect.ts';
import { decoderFor, piecesOf } from './decode.ts';
import { detectDialect } from './dialect.ts';
import { findLayout, HEAD_ROWS } from './layout.ts';
import { nameColumns } from './names.ts';
import type { Batch } from './split.ts';
import { type Opened, openText } from './text.ts';

/** Batches are small, to keep their strings short-lived, and a checkpoint can cost 4 ms. */
const BATCHES_A_TURN = 32;
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

export interface Extent {
  /** Stops soon after this many rows, for a preview. */
  enoughRows?: number;
  /** Keeps full rows that look like totals or notes, so that answers line up with the file. */
  everyRow?: boolean;
}

async function openFile(blob: Blob, options: ReadOptions): Promise<Opened> {
  if (blob.size > limits.bytes) refuse('fileTooLarge', limits.bytes / 1e6);
  const bytes = await bytesOf(blob);
  const startsWith = (signature: number[]) => signature.every((byte, at) => bytes[at] === byte);
  if (startsWith(OLD_EXCEL)) refuse('oldWorkbook');
  if (startsWith(ZIP)) return (await import('./workbook.ts')).openWorkbook(bytes, options.sheet);

  const decoder = await decoderFor(bytes, options.encoding);
  const decode = (start: number, end: number) =>
    decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
  const opened = openText(piecesOf(bytes.length, decode), options);
  opened.reading.encoding = decoder.encoding;
  return opened;
}

async function open(source: TableSource, options: ReadOptions): Promise<Opened> {
  if (source.kind === 'file') return openFile(source.blob, options);
  const text = source.kind === 'text' ? source.text : await sampleById(source.id).text();
  return openText(
    piecesOf(text.length, (start, end) => text.slice(start, end)),
    options,
  );
}

/** Joins the first batches, so that the layout is judged on enough rows. */
function* withLongHead(batches: Iterable<Batch>): Generator<Batch> {
  let head: Batch | undefined = { rows: [], done: 0 };
  for (const batch of batches) {
    if (!head) yield batch;
    else {
      head = { rows: head.rows.concat(batch.rows), done: batch.done };
      if (head.rows.length < HEAD_ROWS) continue;
      yield head;
      head = undefined;
    }
  }
  if (head) yield head;
}

/** Text that was once decoded wrongly and saved again cannot be mended; a stray mark can stay. */
function aboutDamage(columns: NamedCells[]) {
  const damaged = (text: string) => /\ufffd|锟斤拷/.test(text);
  const lost = (name: string) => damaged(name) || /^\?{2}/.test(name);
  if (columns.filter(({ name }) => lost(name)).length > columns.length / 2) refuse('damagedText');
  const column = columns.find(({ name, cells }) => damaged(name) || cells.words.some(damaged));
  return column ? [notice('damagedCells', column.name)] : [];
}

/** A spreadsheet that did not split a file's lines holds each in one cell, and saves them so. */
function unsplitText([only, ...others]: NamedCells[]): string | undefined {
  if (!only || others.length > 0 || !/[,;\t]/.test(only.name)) return undefined;
  const lines = Array.from(only.cells.codes, (_, row) => textAt(only.cells, row));
  return [only.name, ...lines].join('\n');
}

async function collect(
  opened: Opened,
  header: boolean | undefined,
  control: Control,
  { enoughRows = Number.POSITIVE_INFINITY, everyRow = false }: Extent,
) {
  let { layout } = opened;
  let collector: Collector | undefined;
  let batches = 0;
  for (const batch of withLongHead(opened.batches)) {
    layout ??= findLayout(batch.rows, header, opened.mayHaveRowNames);
    if (!layout) continue;
    collector ??= new Collector(layout, opened.reading.separator, everyRow);
    collector.add(batch);
    if (collector.rowCount >= enoughRows) break;
    if (++batches % BATCHES_A_TURN === 0) await checkpoint(control, batch.done);
  }
  if (!layout || !collector) refuse('emptyTable');
  const collected = collector.finish();
  const { rowCount, blankRows } = collector;
  if (rowCount === 0) refuse('noRows');
  const { named, notices } = nameColumns(collected.columns, layout);
  return {
    named,
    rowCount,
    blankRows,
    header: layout.header,
    notices: [...layout.notices, ...collected.notices, ...notices],
  };
}

export async function readTable(
  source: TableSource,
  options: ReadOptions = {},
  control: Control = {},
  extent: Extent = {},
): Promise<Table> {
  const name = source.kind === 'sample' ? source.id : source.name;
  const opened = await open(source, options);
  control.signal?.throwIfAborted();
  let collected = await collect(opened, options.header, control, extent);
  const text = !options.separator && unsplitText(collected.named);
  if (text) {
    const inner = await open({ kind: 'text', name, text }, detectDialect(text));
    opened.reading.separator = inner.reading.separator;
    opened.notices.push(...collected.notices.filter(({ code }) => code !== 'noHeader'));
    collected = await collect(inner, options.header, control, extent);
  }

  const { named, header, notices, ...counts } = collected;
  const declared = named.map((column, at) => ({ ...column, declared: opened.types?.[at] }));
  const { missingMarkers, decimal, dateOrder } = options;
  const reading = { ...opened.reading, header, missingMarkers, decimal, dateOrder };
  const { encoding } = reading;
  const firstNames = named.slice(0, 4).map((column) => column.name);
  const guessed = encoding && encoding !== 'utf-8' && !options.encoding;
  return {
    name,
    ...counts,
    columns: inferColumns(declared, reading),
    reading,
    notices: [
      ...(guessed ? [notice('encodingGuessed', encoding, firstNames)] : []),
      ...opened.notices,
      ...notices,
      ...aboutDamage(named),
    ],
  };
}
