import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AutosaveEntry } from '../../core/document/types.ts';
import { samples } from '../../samples/index.ts';
import { type Store, useFeature, useStore } from '../state/index.ts';
import { Button, Disclosure } from '../ui/index.ts';
import { createAutosave } from './autosave.ts';
import { changedAt, tableOf } from './shelf.ts';

export const kinds = ['own', 'received', 'sample'] as const;

export function kindOf({ ownRows, plan, received }: AutosaveEntry): (typeof kinds)[number] {
  if (plan && !ownRows) return 'sample';
  return received || !plan ? 'received' : 'own';
}

/** A table without a name goes by its first columns. */
function nameOf({ language }: Store, entry: AutosaveEntry): string {
  const sample = kindOf(entry) === 'sample' && samples.find(({ id }) => id === entry.name);
  if (sample) return sample.name[language.value];
  return entry.name || entry.columns?.join(', ') || entry.target;
}

/** What tells two versions of a table apart. */
function methodOf({ t }: Store, entry: AutosaveEntry): string {
  const { storage, settings, page, output } = t.value;
  const { algorithm, prune = 'none' } = entry.plan?.settings ?? {};
  const time = new Date(changedAt(entry)).toLocaleString(page.languageTag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return [
    entry.plan ? output.rows(entry.rows) : storage.treeOnly,
    storage.predicts(entry.target),
    algorithm && settings.algorithm.values[algorithm],
    prune !== 'none' && settings.prune.values[prune],
    time,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface QuestionProps {
  text: string;
  yes: string;
  onYes(): void;
  onEnd(): void;
}

/** Stands in the place of the button that asked it, with the safe answer under pointer and focus. */
export function Question({ text, yes, onYes, onEnd }: QuestionProps) {
  const { t } = useStore();
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => group.current!.querySelector<HTMLElement>('.primary')!.focus(), []);
  const agree = () => {
    onYes();
    onEnd();
  };
  return (
    <fieldset class="kept-question" aria-label={text} ref={group}>
      <p>{text}</p>
      <div class="row">
        <Button icon="trash" onClick={agree}>
          {yes}
        </Button>
        <Button kind="primary" onClick={onEnd}>
          {t.value.page.cancel}
        </Button>
      </div>
    </fieldset>
  );
}

interface Props {
  /** The latest first. */
  versions: AutosaveEntry[];
  onOpen(entry: AutosaveEntry): void;
}

export function KeptTable({ versions, onOpen }: Props) {
  const store = useStore();
  const { forget, isOnScreen } = useFeature(createAutosave);
  const words = store.t.value.storage;
  const [asking, setAsking] = useState(false);
  const [latest, others] = [versions[0]!, versions.slice(1)];
  const name = nameOf(store, latest);
  const opener = (entry: AutosaveEntry) =>
    isOnScreen(entry) ? (
      <span class="muted">{words.onScreen}</span>
    ) : (
      <Button onClick={() => onOpen(entry)}>{words.open}</Button>
    );
  if (asking) {
    return (
      <li>
        <Question
          text={words.removeQuestion(name)}
          yes={words.removeYes}
          onYes={() => forget((entry) => tableOf(entry) === tableOf(latest))}
          onEnd={() => setAsking(false)}
        />
      </li>
    );
  }
  return (
    <li>
      <div class="kept-version">
        <div>
          <strong>{name}</strong>
          <p class="help">{methodOf(store, latest)}</p>
        </div>
        {opener(latest)}
        <Button
          kind="quiet"
          icon="trash"
          label={words.remove(name)}
          onClick={() => setAsking(true)}
        />
      </div>
      {others.length > 0 && (
        <Disclosure title={words.earlier(others.length)} startOpen={others.some(isOnScreen)}>
          {others.map((entry) => (
            <div key={entry.id} class="kept-version">
              <p class="help">{methodOf(store, entry)}</p>
              {opener(entry)}
            </div>
          ))}
        </Disclosure>
      )}
    </li>
  );
}
