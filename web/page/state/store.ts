import { untracked } from '@preact/signals';
import { createChanges } from './changes.ts';
import type { Host } from './host.ts';
import { createMessages } from './messages.ts';
import { createPreferences } from './preferences.ts';
import { createShown } from './shown.ts';
import { createTrainer } from './trainer.ts';
import { createView } from './view.ts';

/** Each part sees only those before it. */
function createParts(host: Host) {
  const messages = createMessages();
  const trainer = createTrainer(host, messages);
  const view = createView(host);
  const shown = createShown(trainer, view, messages);
  const changes = createChanges(trainer, shown, view, messages);
  return {
    ...createPreferences(host, messages),
    ...messages,
    ...trainer,
    ...view,
    ...shown,
    ...changes,
  };
}

export interface Store extends ReturnType<typeof createParts> {
  host: Host;
  /** A feature's own state: `create` runs once for this store, when it is first asked for. */
  feature<T>(create: (store: Store) => T): T;
}

export function createStore(host: Host): Store {
  const features = new Map<unknown, unknown>();
  const store: Store = {
    ...createParts(host),
    host,
    feature<T>(create: (store: Store) => T) {
      if (!features.has(create))
        features.set(
          create,
          untracked(() => create(store)),
        );
      return features.get(create) as T;
    },
  };
  return store;
}
