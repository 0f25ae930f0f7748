import { useRef, useState } from 'preact/hooks';
import { nodeImpurity, splitWorking } from '../../core/explain/arithmetic.ts';
import type { Question, Test } from '../../core/tree/types.ts';
import type { Candidate } from '../../core/workbench/reasons.ts';
import { digits, fit, presenting, setView, useAnswer } from '../state/index.ts';
import { Message, Select } from '../ui/index.ts';
import { Blocks } from './blocks.tsx';
import { Check } from './check.tsx';
import { Groupings } from './groupings.tsx';
import type { Subject } from './state.ts';
import { Thresholds } from './thresholds.tsx';

const DIGITS = [1, 2, 3, 4, 5, 6, 8];

/** A test of the user's own for the open candidate, not yet applied to the tree. */
export function useDraft(subject: Subject, candidate: Candidate | undefined) {
  const [draft, setDraft] = useState<{ of: Candidate | undefined; question: Question }>();
  const question = draft?.of === candidate ? draft?.question : undefined;
  const { latest } = useAnswer(
    async (worker) => {
      if (!question || !subject.current) return undefined;
      const figures = await worker.bench.tryTest(subject.node.id, question);
      const used = figures?.branches.filter(({ weight }) => weight > 0) ?? [];
      return { of: candidate, question, figures: used.length > 1 ? figures : undefined };
    },
    [question],
  );
  const tried = question && latest?.of === candidate ? latest : undefined;
  return {
    /** What the controls show: it runs ahead of `shown` during a drag. */
    wanted: question ?? candidate?.question,
    shown: tried ?? { question: candidate?.question, figures: candidate?.arithmetic },
    edited: tried !== undefined,
    tryTest: (test: Test) =>
      setDraft({ of: candidate, question: { feature: candidate!.feature, test } }),
  };
}

export type Draft = ReturnType<typeof useDraft>;

function Search({ subject, draft }: { subject: Subject; draft: Draft }) {
  const { node, stage, voice, current } = subject;
  const { feature, test } = draft.wanted!;
  const { value } = useAnswer(
    (worker) => (current ? worker.bench.profile(node.id, feature!, stage) : undefined),
    [node, feature, current],
  );
  // The chart stays while a regrown tree's is on its way, so that the panel does not jump.
  const kept = useRef(value);
  kept.current = value ?? kept.current;
  const profile = kept.current;
  if (profile?.type === 'numeric' && test.op !== 'in' && test.op !== 'oblique') {
    const onTry = (threshold: number) => draft.tryTest({ op: test.op, threshold });
    return (
      <Thresholds {...{ profile, voice, onTry }} feature={feature!} threshold={test.threshold} />
    );
  }
  if (profile?.type === 'categorical' && test.op === 'in') {
    const onTry = (groups: string[][]) => draft.tryTest({ op: 'in', groups });
    return <Groupings {...{ profile, voice, onTry }} groups={test.groups} />;
  }
  return null;
}

function Digits({ label }: { label: string }) {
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

/** The arithmetic of the open candidate, with all that its search tried. */
export function Working({ subject, draft }: { subject: Subject; draft: Draft }) {
  const { explanation, voice } = subject;
  const { why } = voice.words;
  const { question, figures } = draft.shown;
  if (explanation.node.weight === 0) return null;
  const name = question && voice.candidate(question.feature, question);
  const { parts = [], scores = [] } =
    question && figures ? splitWorking(question, figures, voice) : {};
  // The score comes first, so that it shows without scrolling; what it is made of follows.
  const steps = [
    ...scores.toReversed(),
    nodeImpurity(voice.measure, explanation.node, voice),
    ...parts,
  ];
  const search = fit.value && question && question.feature !== null && (
    <Search key={subject.key + question.feature} {...{ subject, draft }} />
  );
  // A multiway split tried nothing else, so regrouping it is an afterthought.
  const multiway = question?.test.op === 'in' && voice.settings.branching === 'multiway';
  if (presenting.value) {
    return (
      <section class="why-working">
        <Blocks class="concluding" blocks={steps.slice(0, 1)} />
        {question?.test.op !== 'in' && search}
        <Blocks blocks={steps.slice(1, scores.length)} />
      </section>
    );
  }
  return (
    <section class="why-working">
      <header>
        <h3>{name ? why.working(name) : why.arithmetic}</h3>
        <Digits label={why.digits} />
      </header>
      {question && !figures ? (
        <Message kind="warning">{why.noSplit}</Message>
      ) : (
        <Blocks class="concluding" blocks={steps.slice(0, 1)} />
      )}
      {!multiway && search}
      {figures && <Check key={subject.key + name} figures={figures} name={name!} voice={voice} />}
      <Blocks blocks={steps.slice(1)} />
      <p class="help">{why.carried}</p>
      {multiway && search}
    </section>
  );
}
