import type { Settings } from '../settings/definitions.ts';
import type { Texts } from '../text/index.ts';

export const pruningName = ({ prune }: Settings, { settings, output }: Texts) =>
  prune === 'none' ? output.compare.unpruned : settings.prune.values[prune];

/** `CART · unpruned` */
export function methodName(settings: Settings, texts: Texts): string {
  const { algorithm, oblique } = settings;
  const words = texts.settings;
  return [
    words.algorithm.values[algorithm],
    ...(oblique === 'off' ? [] : [words.oblique.values[oblique]]),
    pruningName(settings, texts),
  ].join(' · ');
}
