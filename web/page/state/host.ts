import type { ReadonlySignal } from '@preact/signals';
import type { Language } from '../../core/text/index.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Connection } from '../worker/connection.ts';

export type WorkerLink = Pick<Connection, 'alive' | 'api' | 'close'>;

export interface Media {
  dark: ReadonlySignal<boolean>;
  phone: ReadonlySignal<boolean>;
  /** The inspector can be open only at the tree's cost. */
  cramped: ReadonlySignal<boolean>;
  reducedMotion: ReadonlySignal<boolean>;
}

/** Where in the autosave an entry of the tab's history is to be found. */
export interface Place {
  autosave?: string;
  /** What to open should that never have been written. */
  earlier?: string;
  /** It showed the first example, which has no place until it is changed. */
  example?: boolean;
  /** How far the lesson of its link has been played. */
  played?: { slide: number; presenting?: boolean };
}

/** The current entry of the tab's history. */
export interface Address {
  link(): string | undefined;
  place(): Place;
  /** Makes it name a place, and no link. */
  settle(place: Place): void;
  /** Keeps its link. */
  note(place: Place): void;
  /** Back, Forward, or a link followed within the page. */
  onMove(listener: () => void): void;
}

/** All that the store knows of the world outside it: a browser's tab, or a test. */
export interface Host {
  startWorker(onDeath: () => void): WorkerLink;
  /** What there is for more workers than the first. */
  spare: { cores: number; bytes: number };
  /** The reader's, at the start. */
  language: Language;
  /** The page is inside someone else's: the tree without the settings. */
  embedded: boolean;
  media: Media;
  address: Address;
  shelf: Shelf;
  /** Preferences, which all tabs share. */
  recall(name: string): string | null;
  remember(name: string, value: string): void;
  /** Another tab has changed one. */
  onRemember(listener: () => void): void;
}
