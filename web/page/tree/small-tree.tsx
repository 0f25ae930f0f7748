import './tree.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { arrange } from '../../core/picture/layout.ts';
import { ROOT, Tree } from '../../core/tree/tree.ts';
import type { Model } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { useSize } from '../ui/index.ts';
import { TreeDrawing } from './drawing.ts';
import { fitTree } from './fitting.ts';

interface Props {
  model: Model;
  /** A node to ring, with the way to it lit. */
  marked?: number;
}

/** A still picture of any tree, folded to the box that it is put in. */
export function SmallTree({ model, marked }: Props) {
  const { digits, reducedMotion, t } = useStore();
  const [ref, room] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const drawing = useRef<TreeDrawing>(null);
  const tree = useMemo(() => new Tree(model.tree), [model]);
  const texts = t.value;

  useLayoutEffect(() => {
    if (room.width === 0) return;
    const wording = {
      texts,
      schema: model.schema,
      missing: model.settings.missing,
      digits: digits.value,
    };
    const way = marked === undefined ? [] : tree.lineage(marked);
    const { painter, arrangement } = fitTree(tree, wording, {
      ...{
        room,
        root: ROOT,
        direction: 'top-down',
        leastScale: 1,
        mostScale: 1,
        titlesOnly: false,
      },
      reveal: way.slice(0, 12).slice(-1),
    });
    const picture = arrange(painter, arrangement);
    drawing.current ??= new TreeDrawing(svg.current!, reducedMotion);
    drawing.current.show(painter, picture);
    drawing.current.emphasise({ selected: marked, lit: new Set(way) });
    svg.current!.setAttribute('width', String(picture.width));
    svg.current!.setAttribute('height', String(picture.height));
  }, [tree, marked, room, texts, digits.value]);

  return (
    <div class="small-tree" ref={ref}>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
        tabIndex={0}
        role="img"
        aria-label={texts.output.treeTitle(model.schema.target, tree.leaves())}
      >
        <svg ref={svg} class="tree" aria-hidden="true" />
      </div>
    </div>
  );
}
