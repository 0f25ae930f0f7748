import { openText, trainOn } from '../document/opened.ts';
import { checkTrainOptions } from '../document/plan.ts';
import { readingAlike } from '../document/second-tables.ts';
import { checkSettings } from '../settings/check.ts';
import { type ReadOptions, readTable } from '../table/index.ts';
import type { Workbench } from '../workbench/workbench.ts';
import type { Library } from './api.ts';
import { controlOf, recordOf, savedTextOf, sourceOf, sourceOfRows } from './arguments.ts';
import { decisionTree } from './decision-tree.ts';

const ROWS_AS_CSV = { separator: ',', header: true };

const readable = (table: unknown, reading: ReadOptions) =>
  Array.isArray(table)
    ? { source: sourceOfRows(table), reading: { ...reading, ...ROWS_AS_CSV } }
    : { source: sourceOf(table), reading };

/**
 * Trees that were dropped are freed between tasks, which a loop of awaited calls would never reach.
 * Not a timer, which a hidden tab slows and a test's fake clock stops.
 */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** All its trees share one engine, which starts when it is first needed. */
export function createLibrary(start: () => Promise<Workbench>): Library {
  let started: Promise<Workbench> | undefined;
  async function workbench(signal?: AbortSignal): Promise<Workbench> {
    signal?.throwIfAborted();
    await nextTask();
    started ??= start().catch((error) => {
      started = undefined;
      throw error;
    });
    return started;
  }

  return {
    async train(table, givenSettings, givenOptions) {
      const { signal, onProgress, validationTable, testTable, ...options } = recordOf(
        'options',
        givenOptions,
      );
      const control = controlOf({ signal, onProgress });
      const { reading: asked, ...plan } = checkTrainOptions(options);
      const settings = checkSettings(recordOf('settings', givenSettings));
      const { source, reading } = readable(table, asked);
      const second = (given: unknown) =>
        given === undefined ? undefined : readable(given, readingAlike(asked));
      const secondTables = { validation: second(validationTable), test: second(testTable) };
      const engine = await workbench(control.signal);
      const read = await readTable(source, reading, control);
      const work = { source, reading, edits: [], settings, secondTables, ...plan };
      return decisionTree(await trainOn(engine, read, work, control));
    },

    async open(saved, options) {
      const control = controlOf(recordOf('options', options));
      const text = await savedTextOf(saved);
      return decisionTree(await openText(await workbench(control.signal), text, control));
    },
  };
}
