// Draws a picture with D3, and morphs it into the next. Cards are keyed by their path, so that a
// part of the tree that has not changed keeps its elements.

import { type BaseType, type Selection, select } from 'd3-selection';
import 'd3-transition';
import type { ReadonlySignal } from '@preact/signals';
import { edgeInto, foldTab, stackBehind } from '../../core/picture/connections.ts';
import { dotMarks } from '../../core/picture/dots.ts';
import type { Picture, Placed } from '../../core/picture/layout.ts';
import { FONT, shorten } from '../../core/picture/lettering.ts';
import { type Box, type Mark, rect, text } from '../../core/picture/marks.ts';
import type { Painter } from '../../core/picture/painter.ts';
import { draw } from './marks.ts';
import { FLOW_MS, MORPH_MS } from './motion.ts';
import { keyOf } from './node-key.ts';

type Layer = Selection<SVGGElement, unknown, null, undefined>;
type Point = { x: number; y: number };

export interface Keyed extends Placed {
  key: string;
}

export interface Emphasis {
  selected?: number;
  /** While some nodes are lit, the edges to them stand out. */
  lit?: ReadonlySet<number>;
}

const moveTo = ({ x, y }: Point) => `translate(${x},${y})`;
/** With more cards than this, before and after, a morph would only stutter. */
const MOST_MORPHED = 240;
/** With more than this, only those in or near sight have their text, which is most of the cost. */
const MOST_LETTERED = 120;
/** A pan by less than this share of the screen changes no card's text. */
const LEAST_PAN = 0.2;
const CARDS_A_FRAME = 60;
const NO_MARKS: Mark[] = [];
const PARTS = ['frame', 'detail', 'brief', 'fold'];

function drawCard(group: Element, painter: Painter, node: Keyed): void {
  const { card, state } = node;
  const { width, height, radius } = card;
  const outline = (name: string) =>
    rect({ x: 0, y: 0, width, height }, { class: name, rx: radius });
  const grip = { x: width / 2 - 24, y: height - 6, width: 48, height: 26 };
  const foldable = state !== 'leaf' && state !== 'rest';
  const part = (name: string) => group.querySelector(`.${name}`)!;
  draw(part('frame'), [
    ...stackBehind(painter, node),
    outline('halo'),
    ...card.frame,
    outline('ring'),
  ]);
  draw(
    part('fold'),
    foldable ? [rect(grip, { fill: 'transparent' }), ...foldTab(painter, node)] : [],
  );
}

export class TreeDrawing {
  readonly world: Layer;
  private readonly layers: Record<'edges' | 'labels' | 'cards' | 'dots', Layer>;
  private painter: Painter | undefined;
  private nodes = new Map<string, Keyed>();
  private rows = new Map<number, Point & { key: string }>();
  private briefSize = 0;
  /** Cards of a large picture that are still to be drawn. */
  private readonly backlog = new Map<Element, () => void>();
  private sight: Box | undefined;
  private readonly lettered = new WeakMap<Element, Mark[]>();
  private duration = 0;

  constructor(
    svg: SVGSVGElement,
    private readonly reducedMotion: ReadonlySignal<boolean>,
  ) {
    this.world = select(svg).append('g').attr('font-family', FONT);
    const layer = (name: string) =>
      this.world
        .append('g')
        .attr('class', name)
        .attr('aria-hidden', name === 'cards' ? null : 'true');
    this.layers = {
      edges: layer('edges'),
      labels: layer('labels'),
      cards: layer('cards'),
      dots: layer('dots'),
    };
  }

  /** The cards that are not on their way out. */
  get cards() {
    return this.layers.cards.selectChildren<SVGGElement, Keyed>('.node');
  }

  show(painter: Painter, picture: Picture): void {
    const before = this.nodes;
    const keyFor = ({ id, state }: Placed) =>
      `${keyOf(painter.tree, id)}${state === 'rest' ? '+' : ''}`;
    const nodes = picture.nodes.map((node) => Object.assign(node, { key: keyFor(node) }));
    const morphs = this.painter && before.size + nodes.length <= MOST_MORPHED;
    this.duration = morphs && !this.reducedMotion.peek() ? MORPH_MS : 0;
    this.painter = painter;
    this.nodes = new Map(nodes.map((node) => [node.key, node]));
    this.showEdges(painter, picture, nodes);
    this.showCards(painter, nodes, before);
    this.showDots(painter, nodes);
    if (this.briefSize) this.drawBriefs();
    this.letter();
  }

  /** `sight` is the part of the picture that is on screen. */
  lookAt(sight: Box): void {
    const was = this.sight;
    const barelyMoved =
      was?.width === sight.width &&
      was.height === sight.height &&
      Math.abs(sight.x - was.x) < sight.width * LEAST_PAN &&
      Math.abs(sight.y - was.y) < sight.height * LEAST_PAN;
    if (barelyMoved) return;
    this.sight = sight;
    if (this.nodes.size > MOST_LETTERED) this.letter();
  }

  private letter(): void {
    const { sight, lettered } = this;
    // Half a screen around it, for what a gesture uncovers before the next drawing.
    const isNear = ({ x, y, card }: Keyed) =>
      this.nodes.size <= MOST_LETTERED ||
      !sight ||
      (this.briefSize === 0 &&
        Math.abs(x - sight.x - sight.width / 2) < sight.width + card.width &&
        Math.abs(y - sight.y - sight.height / 2) < sight.height + card.height);
    const fill = (group: Element, marks: Mark[]) => {
      if ((lettered.get(group) ?? NO_MARKS) !== marks) draw(group, marks);
      lettered.set(group, marks);
    };
    this.cards.each(function (node) {
      fill(this.querySelector('.detail')!, isNear(node) ? node.card.detail : NO_MARKS);
    });
    this.layers.labels
      .selectChildren<SVGGElement, Keyed & { label: Mark[] }>('.label')
      .each(function (edge) {
        fill(this, isNear(edge) ? edge.label : NO_MARKS);
      });
  }

  emphasise({ selected, lit }: Emphasis): void {
    const isLit = (node: Keyed) => node.state !== 'rest' && (lit?.has(node.id) ?? false);
    this.cards
      .classed('selected', (node) => node.id === selected && node.state !== 'rest')
      .classed('lit', isLit);
    const way = new Set(selected === undefined ? [] : this.painter!.tree.lineage(selected));
    const isOnWay = (node: Keyed) => node.state !== 'rest' && way.has(node.id);
    // Siblings' edges share a stretch, where the marked one is to lie on top.
    this.layers.edges
      .selectChildren<SVGPathElement, Keyed>('.edge')
      .classed('on-way', isOnWay)
      .classed('lit', isLit)
      .filter((node) => isOnWay(node) || isLit(node))
      .raise();
  }

  /**
   * Zoomed out, cards show only their titles, at `size` in the picture's units, or their bars where
   * that would be too large for them. Zero restores the detail.
   */
  abbreviate(size: number): void {
    if (size === this.briefSize) return;
    this.briefSize = size;
    this.world.classed('zoomed-out', size > 0);
    this.drawBriefs();
    this.sight = undefined;
  }

  private drawBriefs(): void {
    if (!this.painter) return;
    const { ink, textWidth } = this.painter.look;
    const style = { size: this.briefSize, bold: true };
    this.cards.select<SVGGElement>('.brief').each(function ({ card }) {
      const fits = (part: string) => textWidth(part, style) <= card.width - 4;
      const titled = style.size > 0 && (style.size <= card.width / 3 || fits(card.title));
      select(this.parentElement).classed('titled', titled);
      if (!titled) return draw(this, []);
      const title = shorten(card.title, fits);
      draw(this, [text(title, card.width / 2, card.height / 2, { ...style, fill: ink.text })]);
    });
  }

  /** Joins by key. What leaves fades, and is no longer `name`, so nothing finds it again. */
  private join<Datum extends { key: string }>(
    layer: Layer,
    tag: string,
    name: string,
    data: Datum[],
  ) {
    const old = layer.selectChildren<SVGGElement, Datum>(`.${name}`).data(data, ({ key }) => key);
    const leaving = old.exit().attr('class', 'leaving').attr('aria-hidden', 'true');
    leaving.attr('role', null).attr('tabindex', null);
    this.morph(leaving, this.duration / 2)
      .attr('opacity', 0)
      .remove();
    const entering = old.enter().append<SVGGElement>(tag).attr('class', name).attr('opacity', 0);
    return { entering, all: entering.merge(old).order() };
  }

  /** A transition or, where there is no time for one, the selection standing in for it. */
  private morph<E extends BaseType, Datum>(
    selection: Selection<E, Datum, BaseType, unknown>,
    duration = this.duration,
  ) {
    const transition = () => selection.transition().duration(duration);
    return duration
      ? transition()
      : (selection.interrupt() as unknown as ReturnType<typeof transition>);
  }

  private showEdges(painter: Painter, { direction }: Picture, [root, ...children]: Keyed[]): void {
    const total = painter.tree.weight(root!.id);
    const edges = children.map((node) => ({
      ...node,
      ...edgeInto(painter, node, direction, total),
    }));

    const lines = this.join(this.layers.edges, 'path', 'edge', edges);
    lines.entering.attr('d', ({ d }) => d);
    lines.all.each(function ({ attributes }) {
      for (const [name, value] of Object.entries(attributes))
        select(this).attr(name, value ?? null);
    });
    this.morph(lines.all)
      .attr('opacity', 1)
      .attr('d', ({ d }) => d);

    const labels = this.join(this.layers.labels, 'g', 'label', edges);
    labels.entering.attr('transform', moveTo);
    this.morph(labels.all).attr('opacity', 1).attr('transform', moveTo);
  }

  private showCards(painter: Painter, nodes: Keyed[], before: Map<string, Keyed>): void {
    // A new card comes out of its parent, if that was there already.
    const origin = (node: Keyed) =>
      before.get((node.parent as Keyed | undefined)?.key ?? '') ?? node;
    const { entering, all } = this.join(this.layers.cards, 'g', 'node', nodes);
    entering.attr('transform', (node) => moveTo(origin(node))).append('title');
    for (const part of PARTS) entering.append('g').attr('class', part).attr('aria-hidden', 'true');
    all.attr('data-state', ({ state }) => state);
    all.select('title').text(({ card }) => card.spoken);
    const { backlog } = this;
    all.each(function (node) {
      const old = before.get(node.key);
      if (old?.card === node.card && old.state === node.state) return;
      backlog.set(this, () => drawCard(this, painter, node));
    });
    this.catchUp(nodes.length > MOST_LETTERED ? CARDS_A_FRAME : Number.POSITIVE_INFINITY);
    this.morph(all).attr('opacity', 1).attr('transform', moveTo);
  }

  private catchUp(most: number): void {
    for (const [group, work] of [...this.backlog].slice(0, most)) {
      this.backlog.delete(group);
      work();
    }
    if (this.backlog.size > 0) requestAnimationFrame(() => this.catchUp(CARDS_A_FRAME));
  }

  /** A row that changes leaf sets out from where it was. */
  private showDots({ look }: Painter, nodes: Keyed[]): void {
    const before = this.rows;
    const dots = nodes.flatMap(({ card, key, x, y }) =>
      card.dots.map((dot) => ({ ...dot, key: `${dot.row}@${key}`, x: x + dot.x, y: y + dot.y })),
    );
    this.rows = new Map(dots.map((dot) => [dot.row, dot]));
    const { entering, all } = this.join(this.layers.dots, 'g', 'dot', dots);
    all.each(function (dot) {
      draw(this, dotMarks(dot, look.ink));
    });
    this.morph(all).attr('opacity', 1).attr('transform', moveTo);
    entering.attr('transform', (dot) => moveTo(before.get(dot.row) ?? dot));
    const flowing = entering.filter(({ row }) => before.has(row)).attr('opacity', 1);
    this.morph(flowing.interrupt(), this.duration && FLOW_MS).attr('transform', moveTo);
  }
}
