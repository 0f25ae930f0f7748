import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Section } from '../../core/explain/blocks.ts';
import { toMarkdown } from '../../core/explain/markdown.ts';
import { Button, CopyButton, Message } from '../ui/index.ts';
import { Blocks } from '../why/blocks.tsx';
import { createTypesetter } from '../why/formula.tsx';
import './solution.css';
import { type Store, StoreContext, useAnswer, useStore } from '../state/index.ts';

/** Typesetting is slow, so a long solution arrives so many sections at a time. */
const SECTIONS_AT_ONCE = 8;

function Sheet({ sections }: { sections: Section[] }) {
  return (
    <article class="solution-sheet">
      {sections.map(({ title, blocks }, at) => (
        <section key={at}>
          {at === 0 ? <h2>{title}</h2> : <h3>{title}</h3>}
          <Blocks blocks={blocks} />
        </section>
      ))}
    </article>
  );
}

/** However printing begins, it gets a whole copy outside the page's panels, which would clip it. */
function usePrintedCopy(store: Store, sections: Section[] | undefined): void {
  useEffect(() => {
    if (!sections) return;
    const copy = document.createElement('div');
    copy.className = 'solution-print';
    const add = () =>
      render(
        <StoreContext.Provider value={store}>
          <Sheet sections={sections} />
        </StoreContext.Provider>,
        document.body.appendChild(copy),
      );
    const remove = () => {
      render(null, copy);
      copy.remove();
    };
    addEventListener('beforeprint', add);
    addEventListener('afterprint', remove);
    return () => {
      removeEventListener('beforeprint', add);
      removeEventListener('afterprint', remove);
      remove();
    };
  }, [sections]);
}

async function print(store: Store): Promise<void> {
  await store.feature(createTypesetter).loadTypesetter();
  await document.fonts.ready;
  window.print();
}

export function Solution() {
  const store = useStore();
  const { attempt, digits, language, t } = store;
  const { sheet } = t.value.explain;
  const [shown, setShown] = useState(SECTIONS_AT_ONCE);
  const [tongue, places] = [language.value, digits.value];
  const { value: sections, error } = useAnswer(
    (worker) => worker.reasons.solution(tongue, places),
    [tongue, places],
  );
  usePrintedCopy(store, sections);
  if (error) return <Message kind="warning" notice={error} />;
  if (!sections) return <p class="muted">{sheet.pending}</p>;
  return (
    <div class="solution">
      <div class="row solution-tools">
        <CopyButton copy={() => navigator.clipboard.writeText(toMarkdown(sections))}>
          {sheet.copy}
        </CopyButton>
        <Button icon="print" onClick={() => attempt(() => print(store))}>
          {sheet.print}
        </Button>
      </div>
      <Sheet sections={sections.slice(0, shown)} />
      {shown < sections.length && (
        <Button onClick={() => setShown(shown + SECTIONS_AT_ONCE)}>
          {sheet.more(sections.length - shown)}
        </Button>
      )}
    </div>
  );
}
