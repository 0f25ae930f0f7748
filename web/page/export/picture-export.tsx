import { useEffect, useMemo, useRef } from 'preact/hooks';
import { drawingSvg } from '../../core/picture/svg.ts';
import { notice } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';
import { Button, CopyButton, download, Message } from '../ui/index.ts';
import { fileName } from './file-name.ts';
import { pngOf, pngScale } from './png.ts';
import { useDrawing } from './use-drawing.tsx';

export function PictureExport() {
  const store = useStore();
  const words = store.t.value.output.export;
  const { drawing, controls, name } = useDrawing();
  const { width, height, folded } = drawing;
  const svg = useMemo(() => drawingSvg(drawing), [drawing]);
  const file = useMemo(() => new Blob([svg], { type: 'image/svg+xml' }), [svg]);
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);

  const image = useRef<HTMLImageElement>(null);
  const scale = pngScale(width, height);
  const png = () => pngOf(image.current!, width * scale!, height * scale!);
  const copy = () => navigator.clipboard.write([new ClipboardItem({ 'image/png': png() })]);
  return (
    <>
      {folded && <Message kind="warning" notice={notice('pictureFolded')} />}
      {!scale && <Message kind="warning" notice={notice('tooLargeForPng')} />}
      <img class="export-preview" ref={image} src={address} alt={words.preview} />
      {controls}
      <div class="row export-actions">
        {scale && (
          <CopyButton key={address} copy={copy}>
            {words.copyPicture}
          </CopyButton>
        )}
        <Button icon="download" onClick={() => download(fileName(store, `${name}.svg`), file)}>
          {words.downloadAs('SVG')}
        </Button>
        <Button
          kind="primary"
          icon="download"
          disabled={!scale}
          onClick={async () => download(fileName(store, `${name}.png`), await png())}
        >
          {words.downloadAs('PNG')}
        </Button>
      </div>
    </>
  );
}
