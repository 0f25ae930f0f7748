import katex from 'katex';
import katexStyles from 'katex/dist/katex.min.css?raw';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './typeset.css';

export function addStyles(): void {
  const styles = document.createElement('style');
  // KaTeX's own sheet would bundle sixty font files.
  styles.textContent = katexStyles.replace(/@font-face\{.*?\}/g, '');
  document.head.prepend(styles);
}

/** Inline, so that a long formula breaks at its plus signs, but with full-sized fractions. */
export function Typeset({ latex }: { latex: string }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    katex.render(`\\displaystyle ${latex}`, element.current!, { strict: false });
  }, [latex]);
  return <span ref={element} />;
}
