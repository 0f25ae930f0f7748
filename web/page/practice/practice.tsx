// Practise takes the whole workspace, since every other view of the tree would show its answers.

import './practice.css';
import './line.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Sheet } from '../../core/practice/sheet.ts';
import { methodName } from '../../core/wording/method.ts';
import type { Practice } from '../../core/work.ts';
import { createCourse } from '../lessons/course.ts';
import { LessonSteps } from '../lessons/lesson-bar.tsx';
import { useFeature, useStore } from '../state/index.ts';
import { Button, Message, optionsOf, Tabs } from '../ui/index.ts';
import { createTypesetter } from '../why/formula.tsx';
import { PracticeTree } from './practice-tree.tsx';
import { Questions } from './questions.tsx';
import { NodeRows } from './rows-table.tsx';
import { type Session, useSheet, useWords } from './use-sheet.ts';

type Tab = 'tree' | 'rows';

/** Where only one fits: the rows while a question needs them, and the tree once it has changed. */
function useTab(sheet: Sheet | undefined) {
  const { cramped, presenting } = useStore();
  const [picked, pick] = useState<{ tab: Tab; moment: string }>();
  const asking = sheet?.step !== undefined && !sheet.step.conclusion;
  const moment = `${sheet?.step?.key} ${asking}`;
  const tab = picked?.moment === moment ? picked.tab : asking ? 'rows' : 'tree';
  const tabbed = sheet && (cramped.value || presenting.value);
  return [tabbed ? tab : undefined, (tab: Tab) => pick({ tab, moment })] as const;
}

function RowsAndTree({ session, tab }: { session: Session; tab?: Tab }) {
  const words = useWords();
  const panel = tab && ({ role: 'tabpanel', 'aria-label': words[tab] } as const);
  return (
    <div id="practice-main" class="practice-main" {...panel}>
      {tab !== 'tree' && <NodeRows sheet={session.sheet} />}
      {tab !== 'rows' && (
        <div class="practice-tree">
          <PracticeTree session={session} />
        </div>
      )}
    </div>
  );
}

/** A lesson's buttons, which a phone has under the thumb. */
function PhoneSteps() {
  const { current } = useFeature(createCourse);
  return current.value ? (
    <nav class="timeline-bar practice-lesson">
      <LessonSteps />
    </nav>
  ) : null;
}

interface Props {
  practice: Practice;
  /** Above the tree. */
  caption: ComponentChildren;
  /** Beside the title. */
  tools: ComponentChildren;
}

export function PracticeView({ practice, caption, tools }: Props) {
  const { embedded, phone, presenting, setView, t, trained } = useStore();
  const words = useWords();
  const { loadTypesetter } = useFeature(createTypesetter);
  // If it cannot be fetched, the sketches say the same.
  useEffect(() => void loadTypesetter().catch(() => {}), []);
  const of = trained.value!;
  const { session, refusal, error } = useSheet(of, practice);
  const [tab, setTab] = useTab(session?.sheet);
  const tabs = optionsOf({ tree: words.tree, rows: words.rows });
  const leave = () => setView({ practice: undefined });
  return (
    <>
      <main class="main-panel">
        {caption}
        <div class="panel-bar practice-title">
          <h2>
            {words.title} <span class="muted">{methodName(of.model.settings, t.value)}</span>
          </h2>
          {tab && (
            <Tabs
              label={words.views}
              panel="practice-main"
              tabs={tabs}
              value={tab}
              onChange={setTab}
            />
          )}
          {tools}
          {!embedded && !presenting.value && (
            <Button kind="quiet" icon="close" label={words.leave} onClick={leave} />
          )}
        </div>
        {session ? (
          <RowsAndTree key={session.name} session={session} tab={tab} />
        ) : (
          <div class="practice-refusal" role="status">
            <Message kind="warning" notice={error}>
              {refusal}
            </Message>
          </div>
        )}
      </main>
      {phone.value && <PhoneSteps />}
      {!refusal && !error && (
        <aside class="practice-panel" aria-label={words.questions}>
          {session && <Questions key={session.name} session={session} />}
        </aside>
      )}
    </>
  );
}
