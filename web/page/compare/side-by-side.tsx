import { least } from 'd3-array';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { firstParting, writtenAlike } from '../../core/compare/parting.ts';
import { ROOT, type Tree } from '../../core/tree/tree.ts';
import {
  branchCondition,
  branchCount,
  branchLabel,
  conditionText,
  pathConditions,
  questionText,
} from '../../core/wording/conditions.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { useOnShow } from '../export/on-show.ts';
import { type Store, useStore } from '../state/index.ts';
import { SmallTree } from '../tree/small-tree.tsx';
import { type Entry, Figures } from './figures.tsx';

const MOST_VALUES = 3;
const MOST_BRANCHES = 4;

/** What a tree does at a node. */
function deed({ t }: Store, tree: Tree, { name, of: { model } }: Entry, id: number): string {
  const words = t.value.output.compare;
  if (tree.isLeaf(id)) return words.answers(name, predictionText(model.schema, tree.value(id)));
  const split = tree.split(id)!;
  if (split.test.op !== 'in') return words.asks(name, conditionText(branchCondition(split, 0)));
  const count = branchCount(split);
  const labels = Array.from({ length: Math.min(count, MOST_BRANCHES) }, (_, branch) =>
    branchLabel(split, branch),
  );
  return words.asks(
    name,
    questionText(split),
    [...labels, ...(count > MOST_BRANCHES ? ['…'] : [])].join(' / '),
  );
}

interface Props {
  entries: Entry[];
  /** All the trees were grown on the same rows. */
  sameRows: boolean;
  note?: string;
  busy?: boolean;
  /** Goes under an exported picture, in place of where the trees part. */
  verdict?: string;
  /** Stands beside the figures, in place of where the trees part. */
  children?: ComponentChildren;
}

export function SideBySide({ entries, sameRows, note, busy, verdict, children }: Props) {
  const store = useStore();
  const { t } = store;
  const words = t.value.output.compare;
  const { aside, openTab } = store;
  const trees = entries.map(({ of }) => of.tree);
  const { pairs, marked } = useMemo(() => {
    const pairs = trees.flatMap((_, b) =>
      trees.slice(0, b).map((_, a) => ({ a, b, at: firstParting(trees[a]!, trees[b]!, sameRows) })),
    );
    const marked = trees.map((tree, index) => {
      const nodes = pairs.flatMap(({ a, b, at }) => at?.[[a, b].indexOf(index)] ?? []);
      return least(nodes, (id) => tree.depth(id));
    });
    return { pairs, marked };
  }, trees);

  function explain({ of, name }: Entry, node: number): void {
    aside.value = { of, name, node };
    openTab('why');
  }
  // A node is explained for as long as its tree is on show.
  const explained = !busy && entries.find(({ of }) => of === aside.value?.of)?.of;
  useLayoutEffect(
    () => () => {
      if (aside.peek()?.of === explained) aside.value = undefined;
    },
    [explained],
  );

  const partings = pairs.map(({ a, b, at }) => {
    const [first, second] = [entries[a]!, entries[b]!];
    if (!at) {
      const said = writtenAlike(trees[a]!, trees[b]!) ? words.same : words.alike;
      return [said(first.name, second.name)];
    }
    const where = pathConditions(trees[a]!, at[0]).map((condition) =>
      conditionText(condition, MOST_VALUES),
    );
    return [
      at[0] === ROOT
        ? words.partAtRoot(first.name, second.name)
        : words.partAt(first.name, second.name, where),
      words.both(deed(store, trees[a]!, first, at[0]), deed(store, trees[b]!, second, at[1])),
    ];
  });
  const { join } = t.value.explain.sentences;
  const findings = verdict ? [verdict] : children ? [] : partings.map((said) => join(said));
  useOnShow({ view: 'compare', entries, findings }, [t.value, verdict, ...trees]);

  return (
    <>
      <div class="compare-summary" aria-busy={busy}>
        <Figures entries={entries} />
        {children ?? (
          <ul class="compare-partings">
            {partings.map(([where, how]) => (
              <li key={where}>
                <b>{where}</b> {how}
              </li>
            ))}
            {note && <li class="muted">{note}</li>}
          </ul>
        )}
      </div>
      <div class="compare-trees" aria-busy={busy}>
        {entries.map(({ name, detail, of }, at) => (
          <section key={name} aria-label={name}>
            <h2>
              {name} <span class="muted">{detail}</span>
            </h2>
            <div class="compare-picture">
              <SmallTree
                of={of}
                marked={marked[at]}
                selected={aside.value?.name === name ? aside.value.node : undefined}
                onSelect={(node) => busy || explain(entries[at]!, node)}
              />
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
