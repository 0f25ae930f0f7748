import type { Settings } from './definitions.ts';

/** The member that the settings' tree is; null for the single tree. */
export const openMember = ({ trees, member }: Partial<Settings>) => (trees ? (member ?? 1) : null);

/** How many of so many features a member draws at a node. */
export function featuresDrawn({ featuresPerSplit }: Settings, features: number): number {
  if (featuresPerSplit === 'all') return features;
  const wanted = featuresPerSplit === 'sqrt' ? Math.floor(Math.sqrt(features)) : featuresPerSplit;
  return Math.min(wanted, features);
}
