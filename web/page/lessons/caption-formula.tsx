import katex from 'katex';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useFeature } from '../state/index.ts';
import { createTypesetter } from '../why/formula.tsx';

/** A stranger may have written it: it can link to nothing, and cannot grow over the page. */
const WARY = { strict: false, trust: false, maxSize: 5, maxExpand: 200 };

/** A formula that cannot be read stays as it was typed. */
export function CaptionFormula({ latex }: { latex: string }) {
  const element = useRef<HTMLSpanElement>(null);
  const { loadTypesetter } = useFeature(createTypesetter);
  useLayoutEffect(() => {
    void loadTypesetter();
    try {
      katex.render(latex, element.current!, WARY);
    } catch {
      element.current!.textContent = `$${latex}$`;
    }
  }, [latex]);
  return <span ref={element} />;
}
