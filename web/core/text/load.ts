// The page fetches only its reader's language.
import type { Language, Texts } from './index.ts';

/** Each language's name for itself, and its sentences. */
export const loadable = {
  en: { name: 'English', load: () => import('./en/index.ts').then(({ en }) => en) },
  zh: { name: '中文', load: () => import('./zh/index.ts').then(({ zh }) => zh) },
} satisfies Record<Language, { name: string; load(): Promise<Texts> }>;
