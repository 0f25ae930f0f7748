import type * as wasm from '../../../build/wasm/engine.js';
import type { Control } from '../control.ts';
import type { EngineClient } from '../engine/client.ts';
import { Encoder } from '../engine/requests.ts';
import type { Settings } from '../settings/definitions.ts';
import type { Prepared } from '../table/types.ts';
import { type Notice, notice, refuse, UserError } from '../text/notice.ts';
import type { Tree } from '../tree/tree.ts';
import { checkProvable } from './provable.ts';
import { choicesOf, digestOf } from './result.ts';
import type { Search, SearchResult } from './types.ts';

interface Request {
  problem: wasm.Problem;
  prepared: Prepared;
  settings: Settings;
  searchResult?: SearchResult;
}

function start(engine: EngineClient, greedy: wasm.Fit, { schema }: Prepared) {
  try {
    return engine.call((wasm) => wasm.startOptimalSearch(greedy));
  } catch (error) {
    // The engine knows a feature only by its number.
    const { code, args = [] } = error instanceof UserError ? error.notice : {};
    const feature = schema.features[args[0] as number]!;
    if (code === 'tooManyValuesToProve') refuse(code, feature.name, feature.levels.length);
    if (code === 'orderWithGapsToProve') refuse(code, feature.name);
    throw error;
  }
}

function search(engine: EngineClient, greedy: wasm.Fit, request: Request, control: Control) {
  const job = start(engine, greedy, request.prepared);
  const deadline = performance.now() + (request.settings.timeLimit ?? Infinity) * 1000;
  const onProgress = (done: number) =>
    control.onProgress?.(
      done,
      engine.call(() => job.standing()),
    );
  const enough = () => control.enough?.aborted || performance.now() >= deadline;
  return engine.run(job, { ...control, onProgress }, enough);
}

function noticeOf({ proved, smallest, errors, lowerBound }: Search): Notice[] {
  if (!proved) return [notice('searchStopped', errors, lowerBound)];
  return smallest ? [] : [notice('smallestUnproved')];
}

/** The choices that grow the best tree: those found before, or else those of a new search. */
export async function bestTree(engine: EngineClient, request: Request, control: Control) {
  const { problem, prepared, settings, searchResult } = request;
  checkProvable(settings, prepared.schema);
  const { options } = problem;
  const greedyProblem = {
    ...problem,
    options: { ...options, grow: { ...options.grow, byHand: false } },
    choices: [],
  };
  const job = engine.call((wasm) => wasm.startFit(greedyProblem, null));
  const greedy = await engine.run(job, { signal: control.signal });
  try {
    const digest = digestOf(prepared, engine.call(() => greedy.partition()).train, settings);
    const encoder = new Encoder(prepared.schema);
    const { choices, standing } =
      searchResult?.digest === digest
        ? {
            choices: searchResult.choices.map((one) => ({
              ...encoder.choice(one),
              origin: 'optimal' as const,
            })),
            standing: searchResult.search,
          }
        : await search(engine, greedy, request, control);
    return {
      choices,
      notices: noticeOf(standing),
      outcome: (tree: Tree) => ({
        search: standing,
        searchResult: { digest, choices: choicesOf(tree), search: standing },
      }),
    };
  } finally {
    greedy.delete();
  }
}
