import type { Settings } from '../settings/definitions.ts';
import type { Texts } from '../text/index.ts';

/** `CART · unpruned` */
export function methodName({ algorithm, prune, oblique }: Settings, texts: Texts): string {
  const { settings: words, output } = texts;
  return [
    words.algorithm.values[algorithm],
    ...(oblique === 'off' ? [] : [words.oblique.values[oblique]]),
    prune === 'none' ? output.compare.unpruned : words.prune.values[prune],
  ].join(' · ');
}
