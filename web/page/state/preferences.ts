import { computed, signal } from '@preact/signals';
import { type Language, languages } from '../../core/text/index.ts';
import type { Host } from './host.ts';

export type Theme = 'light' | 'dark';

export function createPreferences(host: Host) {
  const { dark, ...media } = host.media;
  const language = signal(host.language);
  const chosenTheme = signal(host.recall('theme'));
  return {
    ...media,
    embedded: host.embedded,
    language,
    t: computed(() => languages[language.value]),
    theme: computed<Theme>(() =>
      (chosenTheme.value ? chosenTheme.value === 'dark' : dark.value) ? 'dark' : 'light',
    ),

    setLanguage(next: Language): void {
      language.value = next;
      host.remember('language', next);
    },

    setTheme(next: Theme): void {
      chosenTheme.value = next;
      host.remember('theme', next);
    },
  };
}
