// The panel in which the student works: the step's questions, or at the end what to revise.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Progress } from '../../core/practice/types.ts';
import type { Practice } from '../../core/work.ts';
import { useStore } from '../state/index.ts';
import { Button, Disclosure, Menu, Message, optionsOf, Segmented } from '../ui/index.ts';
import { RevisionView } from './revision.tsx';
import { StepView } from './step.tsx';
import { type Session, useWords } from './use-sheet.ts';

function Options({ session, onRestart }: { session: Session; onRestart(): void }) {
  const { setView } = useStore();
  const words = useWords();
  const { practice, sheet, progress } = session;
  const { parts, step } = sheet;
  const scope = (to: Omit<Practice, 'arithmetic'>) => () =>
    setView({ practice: { ...to, arithmetic: practice.arithmetic } });
  const whole = !practice.part && !practice.node;
  const scopes = [
    { label: words.whole, disabled: whole, onSelect: scope({}) },
    ...(parts.length > 1 ? parts : []).map((part) => ({
      label: words.only[part],
      disabled: practice.part === part && !practice.node,
      onSelect: scope({ part }),
    })),
    {
      label: words.onlyNode,
      disabled: !step?.path || practice.node !== undefined,
      onSelect: scope({ part: step?.part, node: step?.path }),
    },
  ];
  const untouched = Object.keys(progress).length === 0;
  const restart = { label: words.restart, disabled: untouched, onSelect: onRestart };
  return (
    <Menu
      iconOnly
      kind="quiet"
      icon="more"
      label={words.menu}
      groups={[{ items: scopes }, { items: [restart] }]}
    />
  );
}

/** The next thing to answer comes into sight, and takes the focus if that was here. */
function useFollowing({ sheet }: Session) {
  const panel = useRef<HTMLDivElement>(null);
  const used = useRef(false);
  const { step } = sheet;
  const open = step?.lines.find(({ state }) => state === 'open');
  useLayoutEffect(() => {
    const box = panel.current!;
    const first = box.querySelector<HTMLElement>('[data-first]')!;
    if (used.current && document.activeElement === document.body) {
      first.focus({ preventScroll: true });
    }
    // Not `scrollIntoView`, which would also move a page that this is embedded in.
    const { top, bottom } = (first.closest('.ask') ?? first).getBoundingClientRect();
    const room = box.getBoundingClientRect();
    const margin = 12;
    box.scrollTop += Math.min(top - room.top - margin, Math.max(0, bottom - room.bottom + margin));
  }, [step?.key, open?.key, open?.feedback, open?.hint?.text, open?.worked]);
  const onFocusIn = () => {
    used.current = true;
  };
  return { ref: panel, onFocusIn, onPointerDown: onFocusIn };
}

export function Questions({ session }: { session: Session }) {
  const { setView } = useStore();
  const words = useWords();
  const { practice, sheet, progress, pending, look, setProgress } = session;
  const { step, passed, revision, rules } = sheet;
  const [cleared, setCleared] = useState<Progress>();
  function restart(): void {
    setCleared(progress);
    setProgress({});
  }
  const number = step?.number ?? passed;
  return (
    <>
      <div class="panel-bar practice-bar">
        <Button
          kind="quiet"
          icon="left"
          label={words.earlier}
          disabled={number === 0}
          onClick={() => look({ review: number - 1 })}
        />
        <Button
          kind="quiet"
          icon="right"
          label={words.later}
          disabled={number === passed}
          onClick={() => look({ review: number + 1 })}
        />
        <h2>
          {step ? words.step(number + 1) : words.finished}{' '}
          {step && <span class="muted">{words.parts[step.part]}</span>}
        </h2>
        <Options session={session} onRestart={restart} />
      </div>
      <div class="stack practice-sheet" aria-busy={pending} {...useFollowing(session)}>
        {cleared && Object.keys(progress).length === 0 && (
          <Message>
            {words.restarted}{' '}
            <Button onClick={() => setProgress(cleared)}>{words.bringBack}</Button>
          </Message>
        )}
        {step && <h3>{step.title}</h3>}
        {step ? (
          <StepView key={step.key} session={session} step={step} />
        ) : (
          <RevisionView session={session} revision={revision!} />
        )}
        <div class="stack practice-terms">
          <Segmented
            label={words.arithmetic}
            value={practice.arithmetic}
            options={optionsOf(words.levels)}
            onChange={(arithmetic) => setView({ practice: { ...practice, arithmetic } })}
          />
          <Disclosure title={words.rules} startOpen>
            <ul class="help">
              {rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
          </Disclosure>
        </div>
      </div>
    </>
  );
}
