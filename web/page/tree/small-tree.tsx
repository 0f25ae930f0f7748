import './tree.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { arrange, type Placed } from '../../core/picture/layout.ts';
import type { Wording } from '../../core/picture/wording.ts';
import { ROOT } from '../../core/tree/tree.ts';
import { type Trained, useStore } from '../state/index.ts';
import { useSize } from '../ui/index.ts';
import { TreeDrawing } from './drawing.ts';
import { fitTree } from './fitting.ts';
import { moveFor } from './keyboard.ts';
import { describe } from './outline.ts';

const MOST_LEVELS = 40;
const MARGIN = 16;
/** Trees in boxes narrower than this all take one form, so that they can be read across. */
const SLIM = 310;
const SLIM_FORM = { direction: 'indented', strips: true, titlesOnly: true } as const;

interface Props {
  of: Trained;
  /** A node to ring, with the way to it lit. */
  marked?: number;
  /** Takes the ring from `marked`. */
  selected?: number;
  /** A node whose children are to be in sight. */
  unfold?: number;
  notes?: Wording['notes'];
  onSelect(id: number): void;
}

/** Any tree without its tools, folded to the box that it is put in. */
export function SmallTree({
  of: { model, tree },
  marked,
  selected,
  unfold,
  notes,
  onSelect,
}: Props) {
  const { digits, reducedMotion, t } = useStore();
  const [ref, room] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const drawing = useRef<TreeDrawing>(null);
  const cards = useRef<Placed[]>([]);
  const texts = t.value;

  useLayoutEffect(() => {
    if (room.width === 0) return;
    const wording = {
      texts,
      schema: model.schema,
      missing: model.settings.missing,
      ordered: model.settings.ordered,
      digits: digits.value,
      notes,
    };
    const way = marked === undefined ? [] : tree.lineage(marked);
    const { painter, arrangement } = fitTree(tree, wording, {
      ...{ room, root: ROOT, leastScale: 1, mostScale: 1, figuresOptional: !notes },
      forms: room.width < SLIM ? [{ ...SLIM_FORM, titlesOnly: !notes }] : undefined,
      reveal: unfold ? [tree.children(unfold)[0] ?? unfold] : way.slice(0, MOST_LEVELS).slice(-1),
    });
    const picture = arrange(painter, arrangement);
    drawing.current ??= new TreeDrawing(svg.current!, reducedMotion);
    drawing.current.show(painter, picture);
    cards.current = picture.nodes;
    svg.current!.setAttribute('width', String(picture.width));
    svg.current!.setAttribute('height', String(picture.height));
    // Where the way to the marked node is too long for the box, the box scrolls to it.
    const { x, y, card } =
      picture.nodes.findLast(({ id }) => id === unfold || way.includes(id)) ?? picture.nodes[0]!;
    svg.current!.parentElement!.scrollTo(
      x + card.width + MARGIN - room.width,
      y + card.height + MARGIN - room.height,
    );
  }, [tree, marked, unfold, room, texts, digits.value, notes]);

  const current = () => cards.current.find(({ id }) => id === selected) ?? cards.current[0]!;
  useLayoutEffect(() => {
    if (!drawing.current) return;
    const way = marked === undefined ? [] : tree.lineage(marked);
    const hadFocus = svg.current!.contains(document.activeElement);
    drawing.current.emphasise({ selected: selected ?? marked, lit: new Set(way) });
    describe(drawing.current, cards.current, current(), () => '');
    drawing.current.cards.on('click', (_, { id }) => onSelect(id));
    if (hadFocus)
      drawing.current.cards
        .filter((card) => card === current())
        .node()
        ?.focus();
  });

  function onKeyDown(event: KeyboardEvent): void {
    const nodes = cards.current.filter(({ state }) => state !== 'rest');
    const move = moveFor(event.key, nodes, current());
    if (!move) return;
    event.preventDefault();
    onSelect('to' in move ? move.to.id : move.toggle.id);
  }

  return (
    <div class="small-tree" ref={ref}>
      <div>
        <svg
          ref={svg}
          class="tree"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its cards are the items
          role="tree"
          aria-label={texts.output.treeTitle(model.schema.target, tree.leaves())}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
