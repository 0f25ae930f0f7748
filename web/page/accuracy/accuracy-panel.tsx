import './accuracy.css';
import type { ComponentChildren } from 'preact';
import { notice } from '../../core/text/notice.ts';
import { fit, model, t } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import { Confusion } from './confusion.tsx';
import { CrossValidation } from './cross-validation.tsx';
import { Importance } from './importance.tsx';
import { ScoreTable } from './score-table.tsx';
import { SizePicker } from './size-picker.tsx';

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function AccuracyPanel() {
  const words = t.value.output.accuracy;
  const hasRows = fit.value !== undefined;
  return (
    <div class="accuracy">
      <div class="accuracy-column">
        <Section title={words.scores}>
          <ScoreTable />
          {!hasRows && <Message notice={notice('needsRows')} />}
        </Section>
        {hasRows && (
          <Section title={words.crossValidation}>
            <CrossValidation />
          </Section>
        )}
      </div>
      {hasRows && model.value.schema.classes && (
        <Section title={words.confusion}>
          <Confusion />
        </Section>
      )}
      {hasRows && (
        <Section title={words.errorBySize}>
          <SizePicker />
        </Section>
      )}
      <Section title={words.importance}>
        <Importance />
      </Section>
    </div>
  );
}
