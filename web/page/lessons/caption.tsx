import { captionRuns } from '../../core/lesson/caption.ts';
import { lazy } from '../ui/index.ts';

const CaptionFormula = lazy(async () => (await import('./caption-formula.tsx')).CaptionFormula);

export function Caption({ text }: { text: string }) {
  return (
    <>
      {captionRuns(text).map((run, at) =>
        'text' in run ? run.text : <CaptionFormula key={at} latex={run.latex} />,
      )}
    </>
  );
}
