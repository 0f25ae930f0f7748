import { shownMeasure } from '../../core/picture/wording.ts';
import { phone, selected, setView, t, tree, view } from '../state/index.ts';
import { Button, Menu, Segmented } from '../ui/index.ts';
import { cardOf, type Shown, ZOOM_STEP } from './use-canvas.ts';
import { focusOn } from './use-picture.ts';

function MeasureSwitch() {
  const { page } = t.value;
  const measure = shownMeasure(tree.value, view.value);
  if (measure === 'variance') return null;
  return (
    <Segmented
      hideLabel
      label={page.impurityShown}
      value={measure}
      options={(['entropy', 'gini'] as const).map((value) => ({
        value,
        label: page.measures[value],
      }))}
      onChange={(next) => setView({ measure: next === tree.value.data.measure ? undefined : next })}
    />
  );
}

export function Toolbar({ shown, zoomBy }: { shown: Shown; zoomBy(factor: number): void }) {
  const { tools } = t.value.page;
  const down = shown.picture.direction === 'top-down';
  const card = cardOf(shown.picture, selected.value);
  const zoomOut = { label: tools.zoomOut, onSelect: () => zoomBy(1 / ZOOM_STEP) };
  const zoomIn = { label: tools.zoomIn, onSelect: () => zoomBy(ZOOM_STEP) };
  const items = [
    {
      label: down ? tools.leftRight : tools.topDown,
      onSelect: () => setView({ layout: down ? 'left-right' : undefined }),
    },
    { label: tools.unfoldAll, onSelect: shown.unfoldAll },
    {
      label: card?.state === 'open' ? tools.fold : tools.unfold,
      disabled: !card || card.state === 'leaf',
      onSelect: () => shown.toggle(card!),
    },
    {
      label: tools.focus,
      disabled: selected.value === shown.root || tree.value.isLeaf(selected.value),
      onSelect: () => focusOn(selected.value),
    },
    ...(phone.value ? [zoomIn, zoomOut] : []),
  ];
  return (
    <div class="tree-tools">
      <MeasureSwitch />
      {!phone.value && (
        <>
          <Button kind="quiet" icon="remove" label={zoomOut.label} onClick={zoomOut.onSelect} />
          <Button kind="quiet" icon="add" label={zoomIn.label} onClick={zoomIn.onSelect} />
        </>
      )}
      <Button kind="quiet" icon="fit" label={tools.fit} onClick={shown.refit} />
      <Menu iconOnly kind="quiet" icon="more" label={tools.menu} groups={[{ items }]} />
    </div>
  );
}
