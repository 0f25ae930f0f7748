import type { Settings } from '../settings/definitions.ts';
import { openMember } from '../settings/forest.ts';
import type { Texts } from '../text/index.ts';

/** For whatever shows one member of a forest: a line that says so. None for a single tree. */
export function memberLines(settings: Settings, { ensemble }: Pick<Texts, 'ensemble'>): string[] {
  const member = openMember(settings);
  return member ? [ensemble.member(member, settings.trees!)] : [];
}
