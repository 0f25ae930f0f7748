import { formatWeight } from '../../core/wording/numbers.ts';
import { NoticeList } from '../data/notice-list.tsx';
import { type OwnSource, trainOn } from '../data/open/draft.ts';
import { t, useAnswer } from '../state/index.ts';
import { sourceId } from '../state/trainer.ts';
import { Button, Message } from '../ui/index.ts';
import { ClassShares } from './class-shares.tsx';
import { Downloads } from './downloads.tsx';
import { forgetSource } from './source.ts';
import { TableChooser } from './table-chooser.tsx';

export function WholeTable({ source }: { source: OwnSource }) {
  const words = t.value.output.predict;
  const id = sourceId(source);
  const { value, error, progress } = useAnswer((worker) => worker.predict.table(id, source), [id]);
  if (error) {
    return (
      <>
        <Message kind="error" notice={error} />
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
      {value && <NoticeList notices={value.notices} shown={4} />}
      {value && <Downloads key={id} answer={value} />}
      <Button kind="quiet" onClick={() => trainOn(source)}>
        {t.value.table.open.trainInstead}
      </Button>
    </>
  );
}
