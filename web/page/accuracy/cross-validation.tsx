import { useState } from 'preact/hooks';
import { formatPercent, formatQuantity, formatWeight } from '../../core/wording/numbers.ts';
import { baselineText, costFigures, headline } from '../../core/wording/summaries.ts';
import type { CrossValidation as Result } from '../../core/workbench/types.ts';
import { type TreeWithRows, useStore } from '../state/index.ts';
import { Button, Disclosure, Message } from '../ui/index.ts';
import { useCrossValidation } from './use-cross-validation.ts';

function Folds({ result }: { result: Result }) {
  const { model, t } = useStore();
  const { output, page } = t.value;
  const words = output.accuracy;
  const classes = 'accuracy' in result.pooled;
  const format = classes ? formatPercent : formatQuantity;
  const figure = classes ? words.accuracy : words.rmse;
  const costs = costFigures(result.pooled, model.value.schema);
  return (
    <>
      <p>
        {figure} <b class="accuracy-headline">{format(result.mean)}</b> ± {format(result.spread)}
      </p>
      <p class="muted">
        {classes ? page.majorityBaseline : page.meanBaseline} {baselineText(result.pooled)}
      </p>
      {costs && (
        <p>
          {page.costs.cost} <b>{costs.cost}</b>{' '}
          <span class="muted">
            {page.costs.always(costs.answer)} {costs.baseline}
          </span>
        </p>
      )}
      <Disclosure title={words.eachFold(result.folds.length)}>
        <table class="table">
          <thead>
            <tr>
              {[words.fold, words.rows, page.leaves, figure].map((name) => (
                <th key={name} scope="col" class="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {result.folds.map(({ score, leaves }, fold) => (
              <tr key={fold}>
                {[fold + 1, formatWeight(score.rows), leaves, headline(score)].map((cell, at) => (
                  <td key={at} class="number">
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Disclosure>
    </>
  );
}

/** Runs on request, and only for the tree for which it was asked: it may take minutes. */
export function CrossValidation() {
  const { model, t, trained } = useStore();
  const words = t.value.output.accuracy;
  const [askedFor, setAskedFor] = useState<unknown>();
  const wanted = askedFor === trained.value;
  const { value, error, progress } = useCrossValidation(trained.value as TreeWithRows, wanted);
  const running = wanted && !value && !error;
  return (
    <>
      <Message kind="error" notice={error} />
      <div aria-live="polite">{value && <Folds result={value} />}</div>
      {!value && !error && (
        <div class="row">
          {running && <progress aria-label={words.crossValidation} value={progress} />}
          <Button onClick={() => setAskedFor(running ? undefined : trained.value)}>
            {running ? t.value.page.cancel : words.runFolds(model.value.settings.folds)}
          </Button>
        </div>
      )}
      <p class="help">{words.foldsHelp}</p>
    </>
  );
}
