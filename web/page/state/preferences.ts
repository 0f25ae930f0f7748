import { computed, effect, signal } from '@preact/signals';
import { type Language, languages } from '../../core/text/index.ts';

export type Theme = 'light' | 'dark';

const query = new URLSearchParams(location.search);

// A preference that cannot be kept is not worth a message: the autosave reports forbidden storage.
export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`melontree.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`melontree.${name}`, value);
  } catch {}
}

function matches(media: string) {
  const list = matchMedia(media);
  const state = signal(list.matches);
  list.addEventListener('change', () => {
    state.value = list.matches;
  });
  return state;
}

const wanted = [query.get('lang'), recall('language'), ...navigator.languages]
  .map((tag) => tag?.slice(0, 2).toLowerCase() ?? '')
  .find((code): code is Language => Object.hasOwn(languages, code));

export const language = signal<Language>(wanted ?? 'en');
export const t = computed(() => languages[language.value]);

export function setLanguage(next: Language): void {
  language.value = next;
  remember('language', next);
  const address = new URL(location.href);
  if (!address.searchParams.has('lang')) return;
  address.searchParams.set('lang', next);
  history.replaceState(history.state, '', address);
}

const systemIsDark = matches('(prefers-color-scheme: dark)');
const chosenTheme = signal(recall('theme'));
export const theme = computed<Theme>(() =>
  (chosenTheme.value ? chosenTheme.value === 'dark' : systemIsDark.value) ? 'dark' : 'light',
);

export function setTheme(next: Theme): void {
  chosenTheme.value = next;
  remember('theme', next);
}

export const phone = matches('(max-width: 760px)');
/** The inspector can be open only at the tree's cost. */
export const cramped = matches('(max-width: 760px), (width < 1000px) and (height < 800px)');
export const reducedMotion = matches('(prefers-reduced-motion: reduce)');

/** The page is inside someone else's: the tree without the settings. */
export const embedded = query.has('embed');

effect(() => {
  document.documentElement.lang = t.value.page.languageTag;
  document.documentElement.dataset.theme = theme.value;
  document.title = t.value.page.title;
});
