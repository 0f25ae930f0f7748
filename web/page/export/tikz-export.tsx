import { useMemo } from 'preact/hooks';
import { TEX_LIMITS, tikzDocument } from '../../core/export/tikz/document.ts';
import { useStore } from '../state/index.ts';
import { Preview } from './preview.tsx';
import { useDrawing } from './use-drawing.tsx';

export function TikzExport() {
  const texts = useStore().t.value;
  const { drawing, controls, name } = useDrawing(TEX_LIMITS);
  const written = useMemo(() => tikzDocument(drawing, texts), [drawing]);
  return <Preview format="tikz" {...{ name, written, controls }} />;
}
