import { FittedForest } from '../../web/core/forest/fitted-forest.ts';
import type { Settings } from '../../web/core/settings/definitions.ts';
import { type Source, sharedWorkbench, tableFrom } from './train.ts';

/** Without members yet. */
export async function plantForest(source: Source, settings: Partial<Settings>) {
  return new FittedForest(await sharedWorkbench(), await tableFrom(source), { settings });
}

export const growForest = async (source: Source, settings: Partial<Settings>) =>
  (await plantForest(source, settings)).grow();
