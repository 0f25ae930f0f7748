// The picture that Export makes of the view, and the controls that shape it.

import { signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { captioned } from '../../core/picture/caption.ts';
import { type CardKind, cardKinds } from '../../core/picture/drawing.ts';
import { type PictureOptions, treeDrawing } from '../../core/picture/tree-drawing.ts';
import { memberLines } from '../../core/wording/member.ts';
import { useCounted } from '../accuracy/counts.tsx';
import { useFeature, useStore } from '../state/index.ts';
import { textWidth } from '../tree/look.ts';
import { createTitlesOnly } from '../tree/titles-only.ts';
import { optionsOf, Segmented } from '../ui/index.ts';
import { compareDrawing } from './compare-drawing.ts';
import { mapDrawing } from './map-drawing.ts';
import { createOnShow } from './on-show.ts';

const styles = ['colour', 'monochrome'] as const;
const layouts = ['top-down', 'left-right'] as const;
const extents = ['whole', 'heaviest', 'focus'] as const;
type Extent = (typeof extents)[number];
/** What can be read on a slide. */
const SLIDE = { mostCards: 31, room: { width: 1400, height: 640 } };

const createStyle = () => signal<(typeof styles)[number]>('colour');

/** Of what is on screen: a step of the replay goes on a slide as it is. `limits`: the format's own. */
export function useDrawing(limits: Partial<PictureOptions> = {}) {
  const { digits, model, t, view } = useStore();
  const { tree, dots } = useCounted();
  const style = useFeature(createStyle);
  const subject = useFeature(createOnShow).value;
  const texts = t.value;
  const words = texts.output.export;
  const isMap = subject?.view === 'map';
  const [layout, setLayout] = useState<(typeof layouts)[number]>(
    view.value.layout === 'left-right' ? 'left-right' : 'top-down',
  );
  const titlesOnly = useFeature(createTitlesOnly).value;
  const [cards, setCards] = useState<CardKind>(titlesOnly ? 'titles' : 'full');
  const trees = subject?.view === 'compare' ? subject.entries.map(({ of }) => of.tree) : [tree];
  const large = trees.some((each) => each.descendants() > SLIDE.mostCards);
  const focus = (!subject && tree.find(view.value.focus ?? [])) || undefined;
  const [extent, setExtent] = useState<Extent>(large ? 'heaviest' : 'whole');
  const offered = extents.filter((each) => ({ whole: true, heaviest: large, focus })[each]);

  const drawing = useMemo(() => {
    const options = {
      ...{ texts, layout, textWidth, cards },
      ...(extent === 'heaviest' ? SLIDE : limits),
      digits: digits.value,
      monochrome: style.value === 'monochrome',
    };
    if (subject?.view === 'map') return mapDrawing(subject.scene, options);
    const drawn = subject
      ? compareDrawing(subject, options)
      : treeDrawing(tree, {
          ...options,
          schema: model.value.schema,
          missing: model.value.settings.missing,
          ordered: model.value.settings.ordered,
          measure: view.value.measure,
          dots,
          root: extent === 'focus' ? focus : undefined,
        });
    // Folding that was asked for needs no warning.
    const caption = subject ? [] : memberLines(model.value.settings, texts);
    return { ...captioned(drawn, caption), folded: drawn.folded && extent !== 'heaviest' };
  }, [subject, tree, dots, texts, layout, cards, extent, style.value]);

  const controls = (
    <div class="row">
      <Segmented
        hideLabel
        label={words.cards}
        value={cards}
        options={isMap ? optionsOf(words.mapKinds) : optionsOf(words.cardKinds, cardKinds)}
        onChange={(value) => setCards(value)}
      />
      <Segmented
        hideLabel
        label={words.style}
        value={style.value}
        options={optionsOf(words.styles, styles)}
        onChange={(value) => {
          style.value = value;
        }}
      />
      {!isMap && (
        <Segmented
          hideLabel
          label={words.direction}
          value={layout}
          options={optionsOf(words.directions, layouts)}
          onChange={(value) => setLayout(value)}
        />
      )}
      {!isMap && offered.length > 1 && (
        <Segmented
          hideLabel
          label={words.extent}
          value={extent}
          options={optionsOf(words.extents, offered)}
          onChange={(value) => setExtent(value)}
        />
      )}
    </div>
  );
  return { drawing, controls, name: subject?.view ?? 'tree' };
}
