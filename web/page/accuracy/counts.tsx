// Cards and rules with held-out rows' counts in place of the training ones.
import './counts.css';
import { Tree } from '../../core/tree/tree.ts';
import { rowSets } from '../../core/workbench/types.ts';
import { type Shown, useAnswer, useStore } from '../state/index.ts';
import { optionsOf, Segmented, Select } from '../ui/index.ts';

/** A replay is about the training rows, and a tree alone has no others. */
function useCountedSets() {
  const { fit, moment, view } = useStore();
  const sets = rowSets.filter((set) => fit.value?.scores[set] && !moment.value);
  const { counts } = view.value;
  return { sets, set: counts && sets.includes(counts) ? counts : undefined };
}

/** The tree on screen, with the counts that are asked for. */
export function useCounted(): Shown {
  const { shown } = useStore();
  const { set } = useCountedSets();
  const plain = shown.value;
  const { latest } = useAnswer(
    (worker) =>
      set &&
      worker.accuracy
        .counted(set)
        .then(({ tree, dots }): Shown => ({ ...plain, tree: new Tree(tree), dots })),
    [set],
  );
  // The last answer stays until the next, so as not to flicker, while it is about the same classes.
  const fits = String(latest?.tree.data.classes) === String(plain.tree.data.classes);
  return set && latest && fits ? latest : plain;
}

export function CountsSwitch() {
  const { phone, setView, t } = useStore();
  const { sets, set } = useCountedSets();
  if (sets.length < 2) return null;
  // Three buttons would crowd out a phone's tabs.
  const Control = phone.value && sets.length > 2 ? Select : Segmented;
  return (
    <div class="counts-switch">
      <span aria-hidden="true">{t.value.assess.counts.label}</span>
      <Control
        hideLabel
        label={t.value.assess.counts.label}
        value={set ?? 'train'}
        options={optionsOf(t.value.output.rowSets, sets)}
        onChange={(next) => setView({ counts: next === 'train' ? undefined : next })}
      />
    </div>
  );
}
