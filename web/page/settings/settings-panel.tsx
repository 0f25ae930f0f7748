import './settings.css';
import type { ComponentChildren } from 'preact';
import { notice } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';
import { MethodControls } from './method-controls.tsx';

interface Props {
  /** The controls for the table. */
  data: ComponentChildren;
  foot: ComponentChildren;
}

/** How a tree that came without its table was grown. */
function SavedMethod() {
  const { model, settingsOpen, t } = useStore();
  const { settings: words } = t.value;
  const { schema, settings } = model.value;
  const facts = [
    [words.target.label, schema.target],
    [words.algorithm.label, words.algorithm.values[settings.algorithm]],
    [words.prune.label, words.prune.values[settings.prune]],
  ];
  if (!settingsOpen.value) {
    const told = facts.slice(0, settings.prune === 'none' ? -1 : undefined);
    return <p class="essential saved-method">{told.map(([, value]) => value).join(' · ')}</p>;
  }
  return (
    <div class="settings-group">
      {facts.map(([name, value]) => (
        <p key={name} class="field">
          <span class="field-label">{name}</span> {value}
        </p>
      ))}
      <Message notice={notice('treeOnly')} />
    </div>
  );
}

/** Closed on a phone, it is a strip with only the algorithm and the pruning. */
export function SettingsPanel({ data, foot }: Props) {
  const { hasTable, phone, settingsOpen, t } = useStore();
  const { page } = t.value;
  const open = settingsOpen.value;
  return (
    <aside class={`settings-panel ${open ? 'open' : 'closed'}`} aria-label={page.settings}>
      {phone.value && (
        <Button
          class="settings-toggle"
          icon={open ? 'up' : 'settings'}
          label={page.togglePanel.settings}
          aria-expanded={open}
          onClick={() => {
            settingsOpen.value = !open;
          }}
        />
      )}
      {hasTable.value ? (
        <>
          <div class="settings-group">{data}</div>
          <MethodControls />
        </>
      ) : (
        <SavedMethod />
      )}
      <div class="settings-foot">{foot}</div>
    </aside>
  );
}
