import { scoreAndSteps } from '../../core/explain/arithmetic.ts';
import { nodeImpurity } from '../../core/explain/impurity.ts';
import { splitChecks } from '../../core/explain/ranking.ts';
import { weightingNote } from '../../core/explain/weighting.ts';
import { useStore } from '../state/index.ts';
import { Message, Select } from '../ui/index.ts';
import { Blocks } from './blocks.tsx';
import { Check } from './check.tsx';
import type { Draft } from './draft.ts';
import type { ExplainedNode } from './explained-node.ts';
import { Search } from './search.tsx';

const DIGITS = [1, 2, 3, 4, 5, 6, 8];

function Digits({ label }: { label: string }) {
  const { digits, setView } = useStore();
  const choices = [...new Set([...DIGITS, digits.value])].sort((a, b) => a - b);
  return (
    <Select
      label={label}
      value={`${digits.value}`}
      options={choices.map((count) => ({ value: `${count}`, label: `${count}` }))}
      onChange={(count) => setView({ digits: Number(count) })}
    />
  );
}

/** The open candidate's score first, so that it shows without scrolling, and then its steps. */
export function Working({ explained, draft }: { explained: ExplainedNode; draft: Draft }) {
  const { explanation, formatter, key } = explained;
  const { why } = formatter.words;
  const { question, figures } = draft.shown;
  if (explanation.node.weight === 0) return null;
  const impurity = nodeImpurity(formatter.measure, explanation.node, formatter);
  const working = question && figures && scoreAndSteps(question, figures, formatter);
  const name = question && formatter.candidate(question.feature, question);
  const search = <Search {...{ explained, draft }} />;
  // A multiway split tried nothing else, so regrouping it is an afterthought.
  const multiway = question?.test.op === 'in' && formatter.settings.branching === 'multiway';
  return (
    <section class="why-working">
      <header>
        <h3>{name ? why.working(name) : why.arithmetic}</h3>
        <Digits label={why.digits} />
      </header>
      {question && !working ? (
        <Message kind="warning">{why.noSplit}</Message>
      ) : (
        <Blocks class="concluding" blocks={working?.score ?? [impurity]} />
      )}
      <Blocks class="help" blocks={weightingNote(formatter)} />
      {!multiway && search}
      {question?.feature === null && <p class="help">{why.oblique}</p>}
      {working && (
        <>
          <Check
            key={key + question.feature}
            title={formatter.words.check.title}
            figures={splitChecks(figures, formatter)}
            formatter={formatter}
          />
          <h4>{why.steps}</h4>
          <Blocks blocks={[impurity, ...working.steps]} />
          <p class="help">{why.carried}</p>
        </>
      )}
      {multiway && search}
    </section>
  );
}
