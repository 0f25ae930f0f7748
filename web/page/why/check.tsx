import { useState } from 'preact/hooks';
import { judge, type Quantity, quantityOf } from '../../core/explain/judge.ts';
import { quantityName, rankedBy } from '../../core/explain/ranking.ts';
import type { Voice } from '../../core/explain/voice.ts';
import { formatSignificant } from '../../core/wording/numbers.ts';
import type { Arithmetic } from '../../core/workbench/reasons.ts';
import { Disclosure, Field, Icon, Select } from '../ui/index.ts';

/** "Why is mine different?": says whether a student's own figure is right, and if not, why. */
export function Check({ figures, voice }: { figures: Arithmetic; voice: Voice }) {
  const { check } = voice.words;
  const quantities = [...new Set<Quantity>(['impurity', 'remaining', ...rankedBy(voice)])];
  const [wanted, setWanted] = useState<Quantity>();
  const [typed, setTyped] = useState('');
  const quantity = wanted && quantities.includes(wanted) ? wanted : quantities.at(-1)!;
  const judgement = typed.trim() ? judge(typed, figures, quantity) : undefined;
  const exact = formatSignificant(quantityOf(figures, quantity), Math.max(6, voice.digits));
  const good = judgement?.verdict === 'right' || judgement?.verdict === 'rounding';
  return (
    <Disclosure class="why-check" title={check.title}>
      <div class="check">
        <Select<Quantity>
          label={check.quantity}
          value={quantity}
          options={quantities.map((value) => ({ value, label: quantityName(value, voice) }))}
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
            ? check.slip(check.slips[judgement.slip], exact)
            : judgement && check[judgement.verdict](exact)}
        </p>
      </div>
    </Disclosure>
  );
}
