import { basename } from 'node:path';
import {
  type Format,
  type Held,
  newBench,
  openText,
  trainOn,
  write,
} from '../core/document/held.ts';
import { isLink } from '../core/link/address.ts';
import { predictionCsv, predictTable, readToPredict } from '../core/predict/index.ts';
import { prepare, readTable, type TableSource } from '../core/table/index.ts';
import { columnList, idleFlags, type ReadingFlags, readingFrom, settingsFrom } from './options.ts';
import { deliver, readBytes, readText, tell, texts } from './terminal.ts';

interface WritingFlags {
  format: Format;
  out?: string;
  base?: string;
  withData?: boolean;
}

type TrainFlags = WritingFlags &
  ReadingFlags & { timing?: boolean; plan?: string } & Record<string, unknown>;
type PredictFlags = ReadingFlags & { keep?: string[]; probabilities?: boolean; out?: string };

async function sourceOf(path: string): Promise<TableSource> {
  return { kind: 'file', name: basename(path), blob: new Blob([await readBytes(path)]) };
}

async function planOf(path?: string) {
  if (path === undefined) return { recipes: [], classNames: {}, choices: [] };
  const { readPlan } = await import('../core/document/plan.ts');
  return readPlan(await readText(path));
}

const savedText = async (tree: string) => (isLink(tree) ? tree : readText(tree));

async function output(held: Held, { format, out, base, withData }: WritingFlags): Promise<void> {
  tell(held.notices);
  const { content, notices } = await write(held, format, { texts, base, withData });
  tell(notices);
  await deliver(content, out);
}

export async function train(path: string, flags: TrainFlags): Promise<void> {
  // A mistyped value is refused before a large table is read.
  settingsFrom(flags);
  const [bench, plan] = await Promise.all([newBench(), planOf(flags.plan)]);

  const started = performance.now();
  const [source, reading] = [await sourceOf(path), readingFrom(flags)];
  const table = await readTable(source, reading);
  const settings = settingsFrom(flags, table);
  // Typing the columns is part of reading; training finds them ready.
  prepare(table, settings, plan);
  const read = performance.now();
  const held = await trainOn(bench, table, { source, reading, edits: [], settings, ...plan });
  const fitted = performance.now();

  tell(idleFlags(settings, bench.model.settings));
  await output(held, flags);
  const ms = (from: number, to: number) => Number((to - from).toFixed(1));
  if (flags.timing)
    console.error(JSON.stringify({ readMs: ms(started, read), fitMs: ms(read, fitted) }));
}

export async function predict(tree: string, path: string, flags: PredictFlags): Promise<void> {
  const { bench, notices } = await openText(await savedText(tree), { retrain: false });
  const table = await readToPredict(await sourceOf(path), readingFrom(flags));
  const { probabilities, keep = [] } = flags;
  const predicted = predictTable(bench, table, { probabilities });
  const options = { keep: columnList(keep, table), probabilities };
  const csv = predictionCsv(table, bench.model.schema, predicted.predictions, options);
  tell([...notices, ...predicted.notices]);
  await deliver(csv, flags.out);
}

export async function exportSaved(tree: string, flags: WritingFlags): Promise<void> {
  await output(await openText(await savedText(tree)), flags);
}
