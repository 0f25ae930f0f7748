import { batch, computed, signal } from '@preact/signals';
import type { Language, Texts } from '../../core/text/index.ts';
import { loadable } from '../../core/text/load.ts';
import { notice } from '../../core/text/notice.ts';
import type { Host } from './host.ts';
import type { Messages } from './messages.ts';

export type Theme = 'light' | 'dark';

export function createPreferences(host: Host, { failure }: Messages) {
  const { dark, ...media } = host.media;
  const language = signal(host.language);
  const texts = signal<Texts>();
  let wanted = host.language;

  async function loadLanguage(next: Language): Promise<void> {
    wanted = next;
    const loaded = await loadable[next].load();
    if (next !== wanted) return;
    batch(() => {
      language.value = next;
      texts.value = loaded;
    });
  }

  const chosenTheme = signal(host.recall('theme'));
  return {
    ...media,
    embedded: host.embedded,
    language,
    /** Nothing may be drawn before this resolves. */
    worded: loadLanguage(host.language),
    t: computed(() => texts.value!),
    theme: computed<Theme>(() =>
      (chosenTheme.value ? chosenTheme.value === 'dark' : dark.value) ? 'dark' : 'light',
    ),

    setLanguage(next: Language): Promise<void> {
      host.remember('language', next);
      return loadLanguage(next).catch(() => {
        failure.value = notice('partNotLoaded');
      });
    },

    setTheme(next: Theme): void {
      chosenTheme.value = next;
      host.remember('theme', next);
    },
  };
}
