import { shownMeasure } from '../../core/picture/wording.ts';
import { useStore } from '../state/index.ts';
import { Button, Menu, optionsOf, Segmented } from '../ui/index.ts';
import { ZOOM_STEP } from './camera.ts';
import type { TreeViewProps } from './props.ts';
import { cardOf } from './use-canvas.ts';
import type { Pictured } from './use-picture.ts';

/** In a tree of more nodes than this, the search has a button of its own. */
const MANY_NODES = 40;

interface Props extends TreeViewProps {
  pictured: Pictured;
  zoomBy(factor: number): void;
  find(): void;
}

export function Toolbar({ shown: { tree }, view, onView, pictured, zoomBy, find }: Props) {
  const { phone, presenting, t } = useStore();
  const { selected, focusOn } = pictured;
  const own = tree.data.measure;
  const offered = [...(own === 'error' ? [own] : []), 'entropy', 'gini'] as const;
  function showMeasure(next: (typeof offered)[number]): void {
    if (plain) pictured.setTitlesOnly(false);
    onView({ measure: next === own || next === 'error' ? undefined : next });
  }
  const { tools, measures, impurityShown } = t.value.page;
  const measure = shownMeasure(tree, view);
  const plain = pictured.fitted.painter.look.titlesOnly;
  const detail = {
    label: plain ? tools.showFigures : tools.titlesOnly,
    onSelect: () => pictured.setTitlesOnly(!plain),
  };
  const down = pictured.picture.direction === 'top-down';
  const card = cardOf(pictured.picture, selected);
  const zoomOut = { label: tools.zoomOut, onSelect: () => zoomBy(1 / ZOOM_STEP) };
  const zoomIn = { label: tools.zoomIn, onSelect: () => zoomBy(ZOOM_STEP) };
  const items = [
    {
      label: down ? tools.leftRight : tools.topDown,
      // Unset, the layout suits the room; so it is set only to overrule that.
      onSelect: () =>
        onView({ layout: down ? 'left-right' : view.layout ? undefined : 'top-down' }),
    },
    detail,
    { label: tools.find, onSelect: find },
    { label: tools.unfoldAll, onSelect: pictured.unfoldAll },
    {
      label: card?.state === 'open' ? tools.fold : tools.unfold,
      disabled: !card || card.state === 'leaf',
      onSelect: () => pictured.toggle(card!),
    },
    {
      label: tools.focus,
      disabled: selected === pictured.root || tree.isLeaf(selected),
      onSelect: () => focusOn(selected),
    },
  ];
  // What a phone has no room for in the bar.
  const overflow = [zoomIn, zoomOut];
  for (const other of measure === 'variance' ? [] : offered.filter((one) => one !== measure)) {
    overflow.push({ label: tools.show(measures[other]), onSelect: () => showMeasure(other) });
  }
  return (
    <div class="tree-tools">
      {!phone.value && (
        <>
          {presenting.value && (
            <Button kind="quiet" onClick={detail.onSelect}>
              {detail.label}
            </Button>
          )}
          {measure !== 'variance' && (
            <Segmented
              hideLabel
              label={impurityShown}
              value={measure}
              options={optionsOf(measures, offered)}
              onChange={showMeasure}
            />
          )}
          <Button kind="quiet" icon="remove" label={zoomOut.label} onClick={zoomOut.onSelect} />
          <Button kind="quiet" icon="add" label={zoomIn.label} onClick={zoomIn.onSelect} />
        </>
      )}
      {tree.size > MANY_NODES && !presenting.value && (
        <Button kind="quiet" icon="search" label={tools.find} onClick={find} />
      )}
      <Button kind="quiet" icon="fit" label={tools.fit} onClick={pictured.refit} />
      <Menu
        iconOnly
        kind="quiet"
        icon="more"
        label={tools.menu}
        groups={[{ items: phone.value ? [...items, ...overflow] : items }]}
      />
    </div>
  );
}
