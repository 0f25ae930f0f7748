import { signal } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { pictureSvg } from '../../core/picture/svg.ts';
import { notice } from '../../core/text/notice.ts';
import { useFeature, useStore } from '../state/index.ts';
import { textWidth } from '../tree/look.ts';
import { Button, CopyButton, download, Message, optionsOf, Segmented } from '../ui/index.ts';
import { fileName } from './file-name.ts';
import { pngOf, pngScale } from './png.ts';

const styles = ['colour', 'monochrome'] as const;
const layouts = ['top-down', 'left-right'] as const;
const extents = ['whole', 'heaviest', 'focus'] as const;
type Extent = (typeof extents)[number];
/** What can be read on a slide. */
const SLIDE = { cards: 31, room: { width: 1400, height: 640 } };

function createPictureChoices() {
  const style = signal<(typeof styles)[number]>('colour');

  return { style };
}

/** Of the tree on screen: a step of the replay goes on a slide as it is. */
export function PictureExport() {
  const store = useStore();
  const { digits, dots, model, t, tree, view } = store;
  const { style } = useFeature(createPictureChoices);
  const texts = t.value;
  const words = texts.output.export;
  const [layout, setLayout] = useState(view.value.layout ?? 'top-down');
  const focus = tree.value.find(view.value.focus ?? []) || undefined;
  const large = tree.value.descendants() > SLIDE.cards;
  const [extent, setExtent] = useState<Extent>(large ? 'heaviest' : 'whole');
  const offered = { whole: true, heaviest: large, focus };
  const choices = extents.filter((each) => offered[each]);
  const { svg, width, height, folded } = useMemo(
    () =>
      pictureSvg(tree.value, {
        ...{ texts, layout, textWidth },
        schema: model.value.schema,
        missing: model.value.settings.missing,
        measure: view.value.measure,
        digits: digits.value,
        dots: dots.value,
        root: extent === 'focus' ? focus : undefined,
        ...(extent === 'heaviest' && { mostCards: SLIDE.cards, room: SLIDE.room }),
        monochrome: style.value === 'monochrome',
      }),
    [tree.value, dots.value, texts, layout, extent, style.value],
  );
  const file = useMemo(() => new Blob([svg], { type: 'image/svg+xml' }), [svg]);
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);

  const image = useRef<HTMLImageElement>(null);
  const scale = pngScale(width, height);
  const png = () => pngOf(image.current!, width * scale!, height * scale!);
  const copy = () => navigator.clipboard.write([new ClipboardItem({ 'image/png': png() })]);
  return (
    <>
      {folded && extent !== 'heaviest' && (
        <Message kind="warning" notice={notice('pictureFolded')} />
      )}
      {!scale && <Message kind="warning" notice={notice('tooLargeForPng')} />}
      <img class="export-preview" ref={image} src={address} alt={words.preview} />
      <div class="row">
        <Segmented
          hideLabel
          label={words.style}
          value={style.value}
          options={optionsOf(words.styles, styles)}
          onChange={(value) => {
            style.value = value;
          }}
        />
        <Segmented
          hideLabel
          label={words.direction}
          value={layout}
          options={optionsOf(words.directions, layouts)}
          onChange={(value) => setLayout(value)}
        />
        {choices.length > 1 && (
          <Segmented
            hideLabel
            label={words.extent}
            value={extent}
            options={optionsOf(words.extents, choices)}
            onChange={(value) => setExtent(value)}
          />
        )}
      </div>
      <div class="row export-actions">
        {scale && (
          <CopyButton key={address} copy={copy}>
            {words.copyPicture}
          </CopyButton>
        )}
        <Button icon="download" onClick={() => download(fileName(store, 'tree.svg'), file)}>
          {words.downloadAs('SVG')}
        </Button>
        <Button
          kind="primary"
          icon="download"
          disabled={!scale}
          onClick={async () => download(fileName(store, 'tree.png'), await png())}
        >
          {words.downloadAs('PNG')}
        </Button>
      </div>
    </>
  );
}
