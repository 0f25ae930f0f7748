import type { ReadonlySignal } from '@preact/signals';
import type { Language } from '../../core/text/index.ts';
import type { Connection } from '../worker/connection.ts';

export type WorkerLink = Pick<Connection, 'alive' | 'api'>;

export interface Media {
  dark: ReadonlySignal<boolean>;
  phone: ReadonlySignal<boolean>;
  /** The inspector can be open only at the tree's cost. */
  cramped: ReadonlySignal<boolean>;
  reducedMotion: ReadonlySignal<boolean>;
}

/** All that the store knows of the world outside it: a browser's tab, or a test. */
export interface Host {
  startWorker(onDeath: () => void): WorkerLink;
  /** The reader's, at the start. */
  language: Language;
  /** The page is inside someone else's: the tree without the settings. */
  embedded: boolean;
  media: Media;
  /** Preferences, which all tabs share. */
  recall(name: string): string | null;
  remember(name: string, value: string): void;
}
