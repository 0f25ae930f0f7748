// bytes -> text -> rows -> cells -> typed columns, a piece at a time.
import { sampleById } from '../../../samples/index.ts';
import { bytesOf } from '../../blob.ts';
import { type Control, checkpoint } from '../../control.ts';
import { notice, refuse, UserError } from '../../text/notice.ts';
import { textAt } from '../cells.ts';
import { limits } from '../limits.ts';
import type { NamedCells, ReadOptions, SourceLine, Table, TableSource } from '../types.ts';
import { inferColumns } from '../values/infer.ts';
import { isBlank } from './asides.ts';
import { refuseKnownKind } from './binary.ts';
import { Collector } from './collect.ts';
import { endOfAscii, piecesOf, utf8Pieces } from './decode.ts';
import { detectDialect } from './dialect.ts';
import { findLayout, HEAD_ROWS } from './layout.ts';
import { nameColumns, type Written } from './names.ts';
import type { Opened } from './opened.ts';
import type { Batch } from './split.ts';
import { openText } from './text.ts';

const BATCHES_A_REPORT = 32;
/** A checkpoint can cost 4 ms. */
const MS_BETWEEN_CHECKPOINTS = 50;
/** A browser takes half a second to fetch 150 MB, so the first rows are sought in this much. */
const FIRST_BYTES = 1 << 23;
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

export interface Extent {
  /** Stops soon after this many rows, for a preview. */
  enoughRows?: number;
  /** Keeps full rows that look like totals or notes, so that answers line up with the file. */
  everyRow?: boolean;
  /** The same source is about to be read again, as after a preview. */
  again?: boolean;
}

type FileSource = Extract<TableSource, { kind: 'file' }>;

async function decoding(bytes: Uint8Array, options: ReadOptions, locale?: string) {
  const plain = !options.encoding && endOfAscii(bytes) === bytes.length;
  const decoder = plain
    ? undefined
    : await (await import('./encoding.ts')).decoderFor(bytes, options, locale);
  if (!decoder || decoder.encoding === 'utf-8')
    return { pieces: utf8Pieces(bytes), encoding: 'utf-8' };
  const decode = (start: number, end: number) =>
    decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
  return { pieces: piecesOf(bytes.length, decode), encoding: decoder.encoding };
}

async function openFile(
  source: FileSource,
  options: ReadOptions,
  again?: boolean,
): Promise<Opened> {
  if ((source.bytes?.length ?? source.blob.size) > limits.bytes)
    refuse('fileTooLarge', limits.bytes / 1e6);
  const bytes = source.bytes ?? (await bytesOf(source.blob));
  const startsWith = (signature: number[]) => signature.every((byte, at) => bytes[at] === byte);
  if (startsWith(OLD_EXCEL)) refuse('oldWorkbook');
  if (startsWith(ZIP))
    return (await import('./workbook.ts')).openWorkbook(bytes, options.sheet, again);

  const { pieces, encoding } = await decoding(bytes, options, source.locale);
  try {
    const opened = await openText(pieces, options);
    opened.reading.encoding = encoding;
    return opened;
  } catch (error) {
    // Only now, since text can begin like anything: `BMI` as a bitmap, `ID3` as a song.
    if (error instanceof UserError && error.notice.code === 'notText') await refuseKnownKind(bytes);
    throw error;
  }
}

async function open(source: TableSource, options: ReadOptions, again?: boolean): Promise<Opened> {
  if (source.kind === 'file') return openFile(source, options, again);
  const text = source.kind === 'text' ? source.text : await sampleById(source.id).text();
  return openText(
    piecesOf(text.length, (start, end) => text.slice(start, end)),
    options,
  );
}

/** Joins the first batches, so that the layout is judged on enough rows. */
function* withLongHead(batches: Iterable<Batch>, fromLine = 0): Generator<Batch> {
  let head: Batch | undefined = { rows: [], done: 0 };
  for (const batch of batches) {
    if (!head) yield batch;
    else {
      head = { rows: head.rows.concat(batch.rows), done: batch.done };
      if ((head.rows.at(-HEAD_ROWS)?.line ?? -1) < fromLine) continue;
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
  options: ReadOptions,
  control: Control,
  { enoughRows = Number.POSITIVE_INFINITY, everyRow = false }: Extent,
) {
  let { layout } = opened;
  let collector: Collector | undefined;
  let written: Written | undefined;
  let [batches, whole, since] = [0, true, performance.now()];
  const { format, separator } = opened.reading;
  const manner = { ...options, separator, everyRow, onlyData: format === 'arff' };
  for (const batch of withLongHead(opened.batches, options.firstLine ?? options.headerLine)) {
    layout ??= findLayout(batch.rows, options, opened.mayHaveRowNames);
    if (!layout) continue;
    const headerLine = layout.above.find(({ role }) => role === 'header')?.line;
    written ??= {
      headings: batch.rows.find(({ line }) => line === headerLine)?.fields ?? [],
      rows: batch.rows.filter(({ line }) => line > (headerLine ?? 0)).map(({ fields }) => fields),
    };
    collector ??= new Collector(layout, manner);
    // A preview counts its rows as they come, so none may be held back in a block.
    collector.add(Number.isFinite(enoughRows) ? { rows: batch.rows, done: batch.done } : batch);
    whole = collector.rowCount < enoughRows || batch.done === 1;
    if (!whole) break;
    if (++batches % BATCHES_A_REPORT > 0) continue;
    if (performance.now() - since < MS_BETWEEN_CHECKPOINTS) control.onProgress?.(batch.done);
    else {
      await checkpoint(control, batch.done);
      since = performance.now();
    }
    control.signal?.throwIfAborted();
  }
  if (!layout || !collector) refuse('emptyTable');
  const collected = collector.finish(whole);
  const { rowCount, blankRows, log } = collector;
  if (rowCount === 0) refuse('noRows');
  // Other programs read a drawn table's padding no better than its frame.
  const { named, notices, fields } = nameColumns(
    collected.columns,
    layout,
    separator === '|' ? undefined : written,
  );
  const inColumns = (line: SourceLine) =>
    line.role === 'data' ? { ...line, fields: fields.map((at) => line.fields[at] ?? '') } : line;
  return {
    named: opened.finish?.(named) ?? named,
    rowCount,
    blankRows,
    lines: log.lines.map(inColumns),
    newRules: opened.newRules || layout.newRules || collector.newRules,
    header: layout.header,
    notices: [...layout.notices, ...collected.notices, ...notices],
  };
}

/** The first lines that hold something, cut into fields and no more: to point at the header. */
export async function firstLines(source: TableSource, options: ReadOptions, count: number) {
  const [head] = withLongHead((await open(source, options, true)).batches);
  return (head?.rows ?? []).filter(({ fields }) => !fields.every(isBlank)).slice(0, count);
}

/** Undefined where the start of the file will not do: it is a workbook, or its rows are too long. */
async function readStart(
  source: FileSource,
  options: ReadOptions,
  control: Control,
  extent: Extent,
): Promise<Table | undefined> {
  const { enoughRows } = extent;
  if (enoughRows === undefined || source.bytes) return undefined;
  const { size } = source.blob;
  if (size <= 2 * FIRST_BYTES || size > limits.bytes) return undefined;
  const start = { ...source, blob: source.blob.slice(0, FIRST_BYTES) };
  const table = await readTable(start, options, control, extent).catch((error) =>
    error instanceof UserError ? undefined : Promise.reject(error),
  );
  return table && table.rowCount > enoughRows ? table : undefined;
}

export async function readTable(
  source: TableSource,
  options: ReadOptions = {},
  control: Control = {},
  extent: Extent = {},
): Promise<Table> {
  const start = source.kind === 'file' && (await readStart(source, options, control, extent));
  if (start) return start;
  const { missingMarkers, decimal, dateOrder, edition } = options;
  const name = source.kind === 'sample' ? source.id : source.name;
  const opened = await open(source, options, extent.again);
  control.signal?.throwIfAborted();
  let collected = await collect(opened, options, control, extent);
  const text = !options.separator && unsplitText(collected.named);
  if (text) {
    const inner = await open(
      { kind: 'text', name, text },
      { separator: detectDialect(text).separator, edition },
    );
    opened.reading = { ...opened.reading, separator: inner.reading.separator, splitAgain: true };
    opened.notices.push(...collected.notices.filter(({ code }) => code !== 'noHeader'));
    const { lines, newRules } = collected;
    collected = await collect(inner, { header: options.header, edition }, control, extent);
    collected.newRules ||= newRules;
    // The user points at the file's lines, not at those of the text inside them.
    if (collected.rowCount === lines.findLast(({ row }) => row !== undefined)!.row! + 1)
      collected.lines = lines;
  }

  const { named, header, notices, ...counts } = collected;
  const reading = { ...opened.reading, header, missingMarkers, decimal, dateOrder, edition };
  const { encoding } = reading;
  const firstNames = named.slice(0, 4).map((column) => column.name);
  const guessed = encoding && encoding !== 'utf-8' && !options.encoding;
  return {
    name,
    ...counts,
    columns: inferColumns(named, reading),
    reading,
    notices: [
      ...(guessed ? [notice('encodingGuessed', encoding, firstNames)] : []),
      ...opened.notices,
      ...notices,
      ...aboutDamage(named),
    ],
  };
}
