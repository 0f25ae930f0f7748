import { shownMeasure } from '../../core/picture/wording.ts';
import { phone, presenting, selected, setView, t, tree, view } from '../state/index.ts';
import { Button, Menu, optionsOf, Segmented } from '../ui/index.ts';
import { ZOOM_STEP } from './camera.ts';
import { cardOf, type Shown } from './use-canvas.ts';
import { focusOn, titlesOnly } from './use-picture.ts';

const MEASURES = ['entropy', 'gini'] as const;

function showMeasure(measure: (typeof MEASURES)[number]): void {
  setView({ measure: measure === tree.peek().data.measure ? undefined : measure });
}

export function Toolbar({ shown, zoomBy }: { shown: Shown; zoomBy(factor: number): void }) {
  const { tools, measures, impurityShown } = t.value.page;
  const measure = shownMeasure(tree.value, view.value);
  const otherMeasure = measure === 'gini' ? 'entropy' : 'gini';
  const plain = shown.fitted.painter.look.titlesOnly;
  const detail = {
    label: plain ? tools.showFigures : tools.titlesOnly,
    onSelect() {
      titlesOnly.value = !plain;
    },
  };
  const down = shown.picture.direction === 'top-down';
  const card = cardOf(shown.picture, selected.value);
  const zoomOut = { label: tools.zoomOut, onSelect: () => zoomBy(1 / ZOOM_STEP) };
  const zoomIn = { label: tools.zoomIn, onSelect: () => zoomBy(ZOOM_STEP) };
  const items = [
    {
      label: down ? tools.leftRight : tools.topDown,
      onSelect: () => setView({ layout: down ? 'left-right' : undefined }),
    },
    detail,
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
  ];
  // What a phone has no room for in the bar.
  const overflow = [zoomIn, zoomOut];
  if (measure !== 'variance') {
    overflow.push({
      label: tools.show(measures[otherMeasure]),
      onSelect: () => showMeasure(otherMeasure),
    });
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
              options={optionsOf(measures, MEASURES)}
              onChange={showMeasure}
            />
          )}
          <Button kind="quiet" icon="remove" label={zoomOut.label} onClick={zoomOut.onSelect} />
          <Button kind="quiet" icon="add" label={zoomIn.label} onClick={zoomIn.onSelect} />
        </>
      )}
      <Button kind="quiet" icon="fit" label={tools.fit} onClick={shown.refit} />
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
