import {
  type Allocations,
  columnsOf,
  type EngineClient,
  type EngineColumn,
} from '../engine/client.ts';
import { engineOptions } from '../engine/options.ts';
import { Encoder } from '../engine/requests.ts';
import { openMember } from '../settings/forest.ts';
import type { Prepared } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import { settle } from './settle.ts';
import type { Plan } from './types.ts';

/** A table and a plan as the engine takes them. `memory` comes to hold the columns. */
export function pose(engine: EngineClient, prepared: Prepared, plan: Plan, memory: Allocations) {
  const { schema } = prepared;
  const { settings, emptyBranchesUpTo, notices } = settle(plan.settings, prepared);
  const member = openMember(settings);
  if (member && member > settings.trees!) refuse('noSuchMember');
  if (member && settings.growth === 'optimal') refuse('forestIsGreedy');
  const encoder = new Encoder(schema);
  const share = (column: EngineColumn) => engine.shareColumn(column, memory);
  const problem = {
    data: {
      features: columnsOf(schema, prepared.features).map(share),
      target: share({ values: prepared.target, levels: schema.classes?.length }),
      weights: prepared.weights ? share({ values: prepared.weights, levels: undefined }) : null,
    },
    rows: prepared.rows,
    options: engineOptions(settings, schema, emptyBranchesUpTo, prepared.second),
    // They were made at the single tree's nodes. A member that took them would not be the forest's.
    choices: (member ? [] : (plan.choices ?? [])).map((choice) => encoder.choice(choice)),
  };
  return { problem, settings, notices };
}
