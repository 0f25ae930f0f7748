import { useState } from 'preact/hooks';
import type { Question, Test } from '../../core/tree/types.ts';
import type { Candidate } from '../../core/workbench/reasons.ts';
import { useAnswer } from '../state/index.ts';
import type { ExplainedNode } from './explained-node.ts';

/** A test of the user's own for the open candidate, not yet applied to the tree. */
export function useDraft(explained: ExplainedNode, candidate: Candidate | undefined) {
  const [draft, setDraft] = useState<{ of: Candidate | undefined; question: Question }>();
  const question = draft?.of === candidate ? draft?.question : undefined;
  const { latest } = useAnswer(
    async (worker) => {
      if (!question || !explained.current) return undefined;
      const figures = await worker.bench.tryTest(explained.node.id, question, explained.stage);
      const used = figures?.branches.filter(({ weight }) => weight > 0) ?? [];
      return { of: candidate, question, figures: used.length > 1 ? figures : undefined };
    },
    [question],
    explained.of,
  );
  const tried = question && latest?.of === candidate ? latest : undefined;
  return {
    /** What the controls show: it runs ahead of `shown` during a drag. */
    wanted: question ?? candidate?.question,
    shown: tried ?? { question: candidate?.question, figures: candidate?.arithmetic },
    edited: question !== undefined,
    /** Known to send every row the same way. */
    futile: tried !== undefined && tried.question === question && !tried.figures,
    tryTest: (test: Test) =>
      setDraft({ of: candidate, question: { feature: candidate!.feature, test } }),
  };
}

export type Draft = ReturnType<typeof useDraft>;
