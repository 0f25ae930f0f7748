import { scoreNotice } from '../../core/predict/score.ts';
import { formatWeight } from '../../core/wording/numbers.ts';
import { NoticeList } from '../data/notice-list.tsx';
import { createDraft, type Draft } from '../data/open/draft.ts';
import { ReadingControls } from '../data/open/reading-controls.tsx';
import { createRecipe } from '../forest/recipe.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { Button, Disclosure, Message } from '../ui/index.ts';
import { ClassShares } from './class-shares.tsx';
import { Downloads } from './downloads.tsx';
import { createPredictSource } from './source.ts';
import { TableChooser } from './table-chooser.tsx';

export function WholeTable({ source, reading }: Draft) {
  const { t, tableKey } = useStore();
  const { forgetSource, predictFrom } = useFeature(createPredictSource);
  const { trainOn } = useFeature(createDraft);
  const { plan } = useFeature(createRecipe);
  const words = t.value.output.predict;
  const key = tableKey({ source, reading });
  const { value, error, progress } = useAnswer(
    (worker) => worker.predict.table(key, source, reading, plan.value),
    [key, plan.value],
  );
  const controls = (
    <Disclosure key="reading" title={words.howRead}>
      <ReadingControls
        {...{ source, reading }}
        preview={value?.read}
        onChange={(chosen) => predictFrom(source, chosen)}
      />
    </Disclosure>
  );
  if (error) {
    return (
      <>
        <Message kind="error" notice={error} />
        {controls}
        <TableChooser />
      </>
    );
  }
  return (
    <>
      <div class="predict-answer" aria-live="polite">
        <div class="predict-file">
          <span class="caption">{(source.kind === 'file' && source.name) || words.pasted}</span>
          <Button kind="quiet" icon="close" label={words.anotherTable} onClick={forgetSource} />
        </div>
        {value ? (
          <strong>{words.rowsPredicted(value.rows)}</strong>
        ) : (
          <progress aria-label={words.predicting} value={progress} />
        )}
        {value && <ClassShares shares={value.counts} format={formatWeight} />}
      </div>
      {value?.score && <Message notice={scoreNotice(value.score)} />}
      {value && <NoticeList notices={value.notices} shown={4} />}
      {value && <Downloads key={key} answer={value} />}
      {controls}
      <Button kind="quiet" onClick={() => trainOn(source, reading)}>
        {t.value.table.open.trainInstead}
      </Button>
    </>
  );
}
