import './accuracy.css';
import { notice } from '../../core/text/notice.ts';
import { memberLines } from '../../core/wording/member.ts';
import { useStore } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';
import { Confusion } from './confusion.tsx';
import { CrossValidation } from './cross-validation.tsx';
import { Importance } from './importance.tsx';
import { Ranking } from './ranking.tsx';
import { ScoreTable } from './score-table.tsx';
import { Section } from './section.tsx';
import { SizePicker } from './size-picker.tsx';
import { TestTableButton } from './test-table-button.tsx';

export function AccuracyPanel() {
  const { fit, model, setView, shownStage, t } = useStore();
  const words = t.value.output.accuracy;
  const hasRows = fit.value !== undefined;
  // The best tree is neither regrown on folds nor pruned to a size.
  const searched = model.value.search !== undefined;
  const [member] = memberLines(model.value.settings, t.value);
  if (shownStage.value) {
    return (
      <div class="accuracy">
        <Section title={words.scores}>
          <ScoreTable />
        </Section>
        <div class="accuracy-column">
          <Message>
            <p>{words.midReplay}</p>
            <Button onClick={() => setView({ step: undefined })}>{words.finishReplay}</Button>
          </Message>
        </div>
      </div>
    );
  }
  return (
    <div class="accuracy">
      <div class="accuracy-column">
        <Section title={words.scores}>
          <ScoreTable />
          {member && <p class="help">{member}</p>}
          {hasRows ? <TestTableButton /> : <Message notice={notice('needsRows')} />}
        </Section>
        {hasRows && (
          <Section title={words.crossValidation}>
            {searched ? <Message notice={notice('optimalIsNotRegrown')} /> : <CrossValidation />}
          </Section>
        )}
      </div>
      {hasRows && model.value.schema.classes?.length === 2 && <Ranking />}
      {hasRows && model.value.schema.classes && <Confusion />}
      {hasRows && !searched && (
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
