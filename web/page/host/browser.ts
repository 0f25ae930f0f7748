import { effect, signal } from '@preact/signals';
import type { Language } from '../../core/text/index.ts';
import { loadable } from '../../core/text/load.ts';
import type { Host } from '../state/host.ts';
import type { Store } from '../state/index.ts';
import { Connection, fetchEngine } from '../worker/connection.ts';
import { browserAddress } from './address.ts';
import { indexedShelf } from './indexed-shelf.ts';

// A preference that cannot be kept is not worth a message: the autosave reports forbidden storage.
function recall(name: string): string | null {
  try {
    return localStorage.getItem(`melontree.${name}`);
  } catch {
    return null;
  }
}

function remember(name: string, value: string): void {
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

/** Only Chromium tells its memory, in gigabytes. Helpers may take a quarter of it. */
function spareRoom(): Host['spare'] {
  const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return { cores: hardwareConcurrency - 1, bytes: (deviceMemory * 1e9) / 4 };
}

export function browserHost(): Host {
  const query = new URLSearchParams(location.search);
  const engine = fetchEngine();
  const language = [query.get('lang'), recall('language'), ...navigator.languages]
    .map((tag) => tag?.slice(0, 2).toLowerCase() ?? '')
    .find((code): code is Language => Object.hasOwn(loadable, code));
  return {
    startWorker: (onDeath) => new Connection(engine, onDeath),
    spare: spareRoom(),
    language: language ?? 'en',
    embedded: query.has('embed'),
    media: {
      dark: matches('(prefers-color-scheme: dark)'),
      phone: matches('(max-width: 760px)'),
      cramped: matches('(max-width: 760px), (width < 1000px) and (height < 800px)'),
      reducedMotion: matches('(prefers-reduced-motion: reduce)'),
    },
    address: browserAddress,
    shelf: indexedShelf(),
    recall,
    remember,
    onRemember: (listener) => addEventListener('storage', listener),
  };
}

/** Keeps the document, and an address that names a language, in step with the preferences. */
export function showPreferences({ t, theme, language }: Store): void {
  effect(() => {
    document.documentElement.lang = t.value.page.languageTag;
    document.documentElement.dataset.theme = theme.value;
    document.title = t.value.page.title;
  });
  effect(() => {
    const [code, address] = [language.value, new URL(location.href)];
    if (address.searchParams.get('lang')?.startsWith(code) ?? true) return;
    address.searchParams.set('lang', code);
    history.replaceState(history.state, '', address);
  });
}

export function workOffline(): void {
  if (import.meta.env.MODE !== 'production') return;
  // Refused on plain HTTP and in some private windows, where the page simply needs its host.
  navigator.serviceWorker?.register('./service-worker.js').catch(() => {});
}
