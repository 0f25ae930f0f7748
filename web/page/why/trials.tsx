import type { Formatter } from '../../core/explain/formatter.ts';
import { quantityName } from '../../core/explain/ranking.ts';
import { trialFigures } from '../../core/explain/trials.ts';
import type { Trial } from '../../core/workbench/reasons.ts';
import { Disclosure } from '../ui/index.ts';

interface Props {
  title: string;
  heading: string;
  formatter: Formatter;
  trials: (Trial & { name: string; current: boolean; pick(): void })[];
  startOpen?: boolean;
}

/** The thresholds or groupings that the search tried, each with its score. */
export function Trials({ title, heading, formatter, trials, startOpen }: Props) {
  const columns = trialFigures(formatter);
  return (
    <Disclosure title={title} startOpen={startOpen}>
      <div class="trials">
        <table class="table">
          <thead>
            <tr>
              <th>{heading}</th>
              {columns.map((column) => (
                <th class="number" key={column}>
                  {quantityName(column, formatter)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {trials.map((trial, at) => (
              <tr key={at} aria-current={trial.current}>
                <td>
                  <button type="button" onClick={trial.pick}>
                    {trial.name}
                  </button>
                </td>
                {columns.map((column) => (
                  <td class="number" key={column}>
                    {formatter.figure(trial[column])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Disclosure>
  );
}
