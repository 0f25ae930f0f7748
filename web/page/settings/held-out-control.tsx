import { usesValidation } from '../../core/settings/applies.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import { formatHeldOut, parseHeldOut } from '../../core/settings/held-out.ts';
import { refuse } from '../../core/text/notice.ts';
import { formatWeight } from '../../core/wording/numbers.ts';
import { useStore } from '../state/index.ts';
import { DraftInput, Field, lazy } from '../ui/index.ts';

const SecondTableInUse = lazy(() =>
  import('../data/second/in-use.tsx').then((m) => m.SecondTableInUse),
);

interface Props {
  set: 'validation' | 'test';
  settings: Settings;
}

/** One box for a set's size and for its list of rows, so that neither hides behind the other. */
export function HeldOutControl({ set, settings }: Props) {
  const { attempt, model, setSettings, t, work } = useStore();
  const { page, settings: words } = t.value;
  const fromTable = work.value?.secondTables?.[set];
  if (fromTable) return <SecondTableInUse set={set} />;
  const list = `${set}Rows` as const;
  const steers = set === 'validation' && usesValidation(settings.prune);
  const use = set === 'test' ? 'judging' : steers ? 'steering' : 'idle';
  const count = model.value.scores[set]?.rows;

  const apply = (text: string) =>
    attempt(() => {
      const { size, rows } = parseHeldOut(text) ?? refuse('notHeldOut', list, text.slice(0, 60));
      void setSettings({ [set]: size ?? undefined, [list]: rows ?? undefined });
    });

  const help = page.heldOut.help(page.heldOut[use], count ? formatWeight(count) : undefined);
  const value = formatHeldOut({ size: settings[set], rows: settings[list] });
  return (
    <Field label={words[list].label} help={help}>
      {(ties) => (
        <DraftInput
          {...ties}
          class={settings[list]?.length ? undefined : 'short'}
          value={value}
          placeholder={steers ? page.automatic : page.none}
          onCommit={apply}
        />
      )}
    </Field>
  );
}
