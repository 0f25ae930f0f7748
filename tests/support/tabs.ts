// The page without a browser: its real store, autosave and worker code, on a host made for tests.
import { signal } from '@preact/signals';
import { notice, UserError } from '../../web/core/text/notice.ts';
import { createNavigation } from '../../web/page/app/navigation.ts';
import { createStore } from '../../web/page/state/index.ts';
import { createAutosave } from '../../web/page/storage/autosave.ts';
import { bulkIdOf } from '../../web/page/storage/shelf.ts';
import { Context } from '../../web/page/worker/context.ts';
import { Holdings } from '../../web/page/worker/holdings.ts';
import { modules } from '../../web/page/worker/modules.ts';
import { sharedWorkbench } from './train.ts';

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** Keeps `Connection`'s promises, in this thread. */
class TestWorker {
  alive = true;
  holdings = new Holdings();
  /** Every call so far, as `module.name`. */
  calls = [];
  running = 0;
  gate = undefined;

  constructor(private readonly onDeath) {}

  /** The next call of that name does its work, and answers only once it is let go. */
  stall(name) {
    let [reach, letGo] = [];
    const reached = new Promise((resolve) => {
      reach = resolve;
    });
    const open = new Promise((resolve) => {
      letGo = resolve;
    });
    this.gate = { name, reach, open };
    return { reached, letGo };
  }

  die() {
    this.alive = false;
    this.onDeath();
  }

  api(options = {}) {
    const byName = (get) => new Proxy({}, { get: (_, name) => get(name) });
    return byName((module) =>
      byName(
        (name) =>
          (...args) =>
            this.call(module, name, args, options),
      ),
    );
  }

  private async call(module, name, args, { tree, ...control }) {
    this.calls.push(`${module}.${name}`);
    const gate = this.gate?.name === name ? this.gate : undefined;
    if (gate) this.gate = undefined;
    this.running++;
    try {
      const context = new Context(await sharedWorkbench(), this.holdings, control, tree);
      const functions = await modules[module]();
      const [outcome] = await Promise.allSettled([
        (async () => functions[name](context, ...args))(),
      ]);
      gate?.reach();
      await gate?.open;
      control.signal?.throwIfAborted();
      if (!this.alive) throw new UserError(notice('workerDied'));
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    } finally {
      this.running--;
    }
  }
}

/** What all the tabs of one browser share. */
export class Browser {
  entries = new Map();
  bulks = new Map();
  preferences = new Map();
  /** A longer one is dropped in silence, as by a browser whose storage is full. */
  longestPreference = Infinity;
  storage: 'working' | 'full' | 'forbidden' | 'hanging' = 'working';
  tabs = new Set<Tab>();

  private async use(action) {
    if (this.storage === 'hanging') await new Promise(() => {});
    if (this.storage === 'forbidden') throw new DOMException('', 'SecurityError');
    await turn();
    return action();
  }

  shelf = {
    entries: () => this.use(() => structuredClone([...this.entries.values()])),
    bulk: (id) => this.use(() => structuredClone(this.bulks.get(id))),
    update: (decide) =>
      this.use(() => {
        const edit = decide({
          entries: [...this.entries.values()],
          bulkIds: [...this.bulks.keys()],
        });
        if (!edit) return;
        if (edit.put && this.storage === 'full') throw new DOMException('', 'QuotaExceededError');
        if (edit.bulk) this.bulks.set(bulkIdOf(edit.put), structuredClone(edit.bulk));
        if (edit.put) this.entries.set(edit.put.id, structuredClone(edit.put));
        for (const id of edit.dropEntries) this.entries.delete(id);
        for (const id of edit.dropBulks) this.bulks.delete(id);
      }),
  };

  async open(options = {}) {
    const tab = new Tab(this, options);
    await tab.reload();
    return tab;
  }
}

export class Tab {
  history;
  at = 0;
  store;
  workers = [];
  frozen = false;
  private listeners = {};

  constructor(
    readonly browser: Browser,
    private readonly options: { link?: string; place?: object; embedded?: boolean },
  ) {
    this.history = [{ link: options.link, place: options.place }];
    browser.tabs.add(this);
  }

  get worker() {
    return this.workers.at(-1);
  }

  get autosave() {
    return this.store.feature(createAutosave);
  }

  get entry() {
    return this.history[this.at];
  }

  /** A page that has been left reaches neither the history nor the shelf. */
  private host() {
    const { browser } = this;
    const listeners = { remember: [] };
    this.listeners = listeners;
    const whileOpen =
      (use) =>
      (...args) =>
        this.listeners === listeners ? use(...args) : new Promise(() => {});
    const no = signal(false);
    return {
      spare: { cores: 0, bytes: 0 },
      startWorker: (onDeath) => this.workers[this.workers.push(new TestWorker(onDeath)) - 1],
      language: 'en',
      embedded: this.options.embedded ?? false,
      media: { dark: no, phone: no, cramped: no, reducedMotion: no },
      address: {
        link: () => this.entry.link,
        place: () => this.entry.place ?? {},
        settle: whileOpen((place) => this.history.splice(this.at, 1, { place })),
        note: whileOpen((place) => Object.assign(this.entry, { place })),
        onMove: (move) => Object.assign(listeners, { move }),
      },
      shelf: Object.fromEntries(
        Object.entries(browser.shelf).map(([name, use]) => [name, whileOpen(use)]),
      ),
      recall: (name) => browser.preferences.get(name) ?? null,
      remember: (name, value) => {
        if (value.length > browser.longestPreference) return;
        browser.preferences.set(name, value);
        for (const tab of browser.tabs) if (tab !== this) tab.hear();
      },
      onRemember: (listener) => listeners.remember.push(listener),
    };
  }

  /** Takes the news that another tab has changed a preference, unless it is frozen. */
  hear() {
    if (!this.frozen) for (const listener of this.listeners.remember ?? []) listener();
  }

  async reload() {
    this.store = createStore(this.host());
    await this.store.worded;
    await this.store.feature(createNavigation).start();
  }

  follow(link) {
    this.history.splice(++this.at, Infinity, { link });
    return this.listeners.move();
  }

  go(by) {
    this.at += by;
    return this.listeners.move();
  }

  /** Resolves once the worker and the shelf have nothing left to do. */
  async settled() {
    do await turn();
    while (this.store.busy.peek() || this.worker.running > 0);
    await this.autosave.refresh();
  }
}

/** A small table that can be told from any other by its first column's name. */
export const tableNamed = (name) => ({
  kind: 'text',
  name: '',
  text: `${name},size,ripe\n${['a,1,no', 'a,2,no', 'b,3,yes', 'b,4,yes', 'a,5,yes', 'b,1,no'].join('\n')}`,
});
