// What the tree view shows: a fit of the tree to its room, and the user's folding since.

import { useMemo, useRef, useState } from 'preact/hooks';
import { arrange, type Placed, type Unfolded } from '../../core/picture/layout.ts';
import {
  branchesAround,
  type Room,
  reveal as unfoldTo,
  unfoldToFit,
} from '../../core/picture/unfold.ts';
import { ROOT, type Tree } from '../../core/tree/tree.ts';
import { nearest, useFeature, useStore } from '../state/index.ts';
import { type Fitted, fitTree, MOST_BRANCHES, MOST_CARDS } from './fitting.ts';
import { keyOf } from './node-key.ts';
import type { TreeViewProps } from './props.ts';

/** A node further than this below the top card is shown by focusing near it. */
const MOST_LEVELS = 12;
const LEVELS_ABOVE = 2;

/** The focus, moved as little as it takes for the selected node to be within reach beneath it. */
function topNode(within: Tree, focus: number, target: number): number {
  const above = new Set(within.lineage(focus));
  const way = within.lineage(target);
  const shared = way.findLast((id) => above.has(id))!;
  if (within.depth(target) - within.depth(shared) > MOST_LEVELS) return way.at(-1 - LEVELS_ABOVE)!;
  return shared !== ROOT && within.isLeaf(shared) ? within.parent(shared) : shared;
}

/** Keeps the way to `keep`, and as many of the latest unfoldings as `MOST_CARDS` allows. */
function withinBudget(within: Tree, unfolded: Unfolded, nodes: Placed[], keep: number): Unfolded {
  const needed = new Set(within.lineage(keep));
  const open = new Set(nodes.filter(({ state }) => state === 'open').map(({ id }) => id));
  const isTip = (id: number) =>
    !within.children(id, { ghosts: true }).some((child) => open.has(child));
  let cards = nodes.length + unfolded.get(keep)!.count;
  while (cards > MOST_CARDS) {
    const tip = [...unfolded.keys()].find((id) => open.has(id) && !needed.has(id) && isTip(id));
    if (tip === undefined) break;
    cards -= unfolded.get(tip)!.count;
    unfolded.delete(tip);
    open.delete(tip);
  }
  return unfolded;
}

/** What the user has unfolded of a tree. It lasts as long as the tree, or until they ask for a fit. */
interface Folding {
  root: number;
  unfolded: Unfolded;
  /** The node that was folded or unfolded last. */
  pivot: number;
}

const createFoldings = () => new WeakMap<Tree, Folding>();

export function usePicture(props: TreeViewProps, room: Room) {
  const { digits, presenting, t } = useStore();
  const { view, onView, lit } = props;
  const { of, tree: shown, stage, dots } = props.shown;
  const { focus, measure } = view;
  // A slide's tree stands as the books draw it.
  const direction = view.layout ?? (presenting.value ? 'top-down' : undefined);
  const target = useMemo(() => nearest(shown, view.selected ?? []), [shown, view.selected]);
  const focused = useMemo(() => nearest(shown, focus ?? []), [shown, focus]);
  const root = useMemo(() => topNode(shown, focused, target), [shown, focused, target]);
  const focusAt = (id: number) => (id === ROOT ? undefined : shown.path(id));
  // The top card goes with the selection, so that the picture does not jump under the pointer.
  const select = (id: number) => onView({ selected: shown.path(id), focus: focusAt(root) });
  const focusOn = (id: number) => onView({ selected: shown.path(id), focus: focusAt(id) });

  const leastScale = presenting.value ? 2 : 1;
  const usual = props.titlesOnly || undefined;
  const [asked, setAsked] = useState<{ instead: typeof usual; titlesOnly: boolean }>();
  const plain = asked && asked.instead === usual ? asked.titlesOnly : usual;
  const setTitlesOnly = (titlesOnly: boolean) => setAsked({ instead: usual, titlesOnly });
  const wording = {
    texts: t.value,
    schema: of.model.schema,
    missing: of.model.settings.missing,
    ordered: of.model.settings.ordered,
    measure,
    digits: digits.value,
    dots,
  };
  const foldedKeys = useRef(new Set<number>()).current;
  const foldings = useFeature(createFoldings);
  const [, redraw] = useState<Folding>();
  const [fits, setFits] = useState(0);
  const last = useRef<{
    fitted: Fitted;
    ids: Set<number>;
    reveals: number;
    inputs: string;
    folding?: Folding;
  }>(null);

  const reachable = (id: number) =>
    id < shown.size &&
    shown
      .lineage(id)
      .slice(-2 * MOST_LEVELS)
      .includes(root);
  // A slide about a cut shows the split that was cut.
  const { cut, firstChild } = shown.data.nodes;
  const cutAway = presenting.value && cut[target] ? [firstChild[target]!] : [];
  const reveal = [target, ...cutAway, ...(lit?.slice(-1) ?? []).filter(reachable)];
  // A change of selection disturbs the picture only when its node is folded away.
  const wanted = useMemo(
    () => (last.current?.reveals ?? 0) + Number(reveal.some((id) => !last.current?.ids.has(id))),
    [target, lit],
  );

  /** While these stay the same, a replay keeps the form that its tree had. */
  const inputs = [direction, plain, room.width, room.height].join();
  const steady = stage && !presenting.value && last.current?.inputs === inputs;
  const form = steady ? last.current!.fitted.form : undefined;
  const fitted = useMemo(
    () =>
      fitTree(shown, wording, {
        ...{ root, direction, room, leastScale, reveal },
        titlesOnly: plain,
        paint: props.paint,
        figuresOptional: presenting.value,
        forms: form && [{ ...form, titlesOnly: plain }, form],
        keepFolded: (id) => id !== root && foldedKeys.has(keyOf(shown, id)),
        // A tree that is growing step by step is not enlarged, only to shrink again.
        mostScale: stage && last.current?.fitted.scale,
      }),
    [shown, root, direction, room, leastScale, plain, wanted, fits, ...Object.values(wording)],
  );
  const kept = foldings.get(shown);
  const folding = kept?.root === root ? kept : undefined;
  const unfolded = useMemo(() => {
    if (!folding) return fitted.arrangement.unfolded;
    const revealed = new Map(folding.unfolded);
    // What was just folded may hide the selection, which is about to move.
    const needed = folding === last.current?.folding || !last.current ? reveal : [];
    for (const id of needed) unfoldTo(shown, revealed, root, id, MOST_BRANCHES);
    return revealed;
  }, [fitted, folding]);
  // The view stays where the user has put it: on what was just folded, or else on the selection.
  const moved = folding !== last.current?.folding;
  const pivot = folding && (moved ? folding.pivot : target);
  const picture = useMemo(
    () => arrange(fitted.painter, { ...fitted.arrangement, unfolded }),
    [fitted, unfolded],
  );
  last.current = {
    fitted,
    ids: new Set(picture.nodes.map(({ id }) => id)),
    reveals: wanted,
    inputs,
    folding,
  };

  function setFolding(next: Unfolded, pivot: number): void {
    foldings.set(shown, { root, unfolded: next, pivot });
    redraw(foldings.get(shown));
  }

  function toggle({ id, state }: Placed): void {
    const next = new Map(unfolded);
    next.delete(id);
    if (state === 'open') {
      foldedKeys.add(keyOf(shown, id));
    } else {
      foldedKeys.delete(keyOf(shown, id));
      // The card for other branches first widens their run, and then moves it on.
      const { from = 0, count = 0 } = state === 'rest' ? unfolded.get(id)! : {};
      const after =
        count < MOST_BRANCHES ? from : (from + count) % shown.data.nodes.childCount[id]!;
      next.set(id, branchesAround(shown, id, MOST_BRANCHES, after));
      withinBudget(shown, next, picture.nodes, id);
    }
    setFolding(next, id);
    select(id);
  }

  function unfoldAll(): void {
    foldedKeys.clear();
    const wishes = {
      ...fitted.arrangement,
      reveal,
      mostCards: MOST_CARDS,
      mostBranches: MOST_BRANCHES,
    };
    setFolding(unfoldToFit(fitted.painter, wishes), root);
  }

  function refit(): void {
    foldings.delete(shown);
    setFits(fits + 1);
  }

  return {
    ...{ room, fitted, picture, root, leastScale, selected: target, pivot },
    ...{ select, focusOn, toggle, unfoldAll, refit, setTitlesOnly },
  };
}

export type Pictured = ReturnType<typeof usePicture>;
