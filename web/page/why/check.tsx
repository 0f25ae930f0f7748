import { useState } from 'preact/hooks';
import { checkFigure } from '../../core/explain/check.ts';
import type { Formatter } from '../../core/explain/formatter.ts';
import type { NamedFigure } from '../../core/explain/slips.ts';
import { formatSignificant } from '../../core/wording/numbers.ts';
import { Disclosure, Field, Icon, Select } from '../ui/index.ts';

interface Props {
  title: string;
  /** The last is the likeliest to have been worked out. */
  figures: NamedFigure[];
  formatter: Formatter;
}

/** Says whether a student's own figure is right, and if not, why. */
export function Check({ title, figures, formatter }: Props) {
  const { check } = formatter.words;
  const [wanted, setWanted] = useState<string>();
  const [typed, setTyped] = useState('');
  const figure = figures.find(({ name }) => name === wanted) ?? figures.at(-1)!;
  const judgement = typed.trim() ? checkFigure(typed, figure) : undefined;
  const exact = formatSignificant(figure.value, Math.max(6, formatter.digits));
  const good = judgement?.verdict === 'right' || judgement?.verdict === 'rounding';
  return (
    <Disclosure class="why-check" title={title}>
      <div class="check">
        <Select
          label={check.quantity}
          value={figure.name}
          options={figures.map(({ name }) => ({ value: name, label: name }))}
          onChange={setWanted}
        />
        <Field label={check.yours}>
          {(ties) => (
            <input
              {...ties}
              inputMode="decimal"
              autocomplete="off"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          )}
        </Field>
        <p class="check-verdict" aria-live="polite">
          {judgement && <Icon name={good ? 'check' : 'warning'} />}
          {judgement?.verdict === 'slip'
            ? check.slip(
                judgement.slips.map((slip) => check.slips[slip]),
                exact,
              )
            : judgement && check[judgement.verdict](exact)}
        </p>
      </div>
    </Disclosure>
  );
}
