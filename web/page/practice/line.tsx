// One question of a step: open, with its box or its options, or done, with its answer.

import { useId, useState } from 'preact/hooks';
import { answer, HINT, WORKING } from '../../core/practice/marking.ts';
import type { SheetLine } from '../../core/practice/sheet.ts';
import { useStore } from '../state/index.ts';
import { Button, ClassMark, Icon } from '../ui/index.ts';
import { Blocks } from '../why/blocks.tsx';
import { Formula } from '../why/formula.tsx';
import { useWords } from './use-sheet.ts';

interface Props {
  line: SheetLine;
  onEnter(entry: string): void;
}

function FigureBox({ line, onEnter }: Props) {
  const words = useWords();
  const { classes } = useStore().model.value.schema;
  const id = useId();
  const [typed, setTyped] = useState(line.typed ?? '');
  function check(event: Event): void {
    event.preventDefault();
    // Pressing Enter twice is not a second try.
    if (typed.trim() && typed !== line.typed) onEnter(answer(typed));
  }
  return (
    <form onSubmit={check}>
      <label class="ask-label" for={id}>
        {line.group && <span class="visually-hidden">{line.group}: </span>}
        {line.label}
      </label>
      <div class="ask-box">
        <input
          id={id}
          data-first
          // A phone's decimal keys have no minus sign, which a mean may need.
          inputMode={classes ? 'decimal' : 'text'}
          autocomplete="off"
          maxLength={40}
          aria-invalid={line.verdict !== undefined && typed === line.typed}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button kind="primary" type="submit">
          {words.check}
        </Button>
      </div>
    </form>
  );
}

function Options({ line, onEnter }: Props) {
  return (
    <fieldset data-first tabIndex={-1}>
      <legend class="ask-label">
        {line.group && <span class="visually-hidden">{line.group}: </span>}
        {line.label}
      </legend>
      <div class="row ask-options">
        {line.options!.map(({ id, label, classIndex, tried }) => (
          <Button
            key={id}
            icon={tried ? 'close' : undefined}
            aria-disabled={tried}
            onClick={() => tried || onEnter(answer(id))}
          >
            {classIndex !== undefined && <ClassMark index={classIndex} />}
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function OpenLine({ line, onEnter }: Props) {
  const words = useWords();
  const { feedback, hint, working, worked } = line;
  return (
    <div class="ask open">
      {line.options ? <Options {...{ line, onEnter }} /> : <FigureBox {...{ line, onEnter }} />}
      {feedback && (
        <p class="ask-slip">
          <Icon name="warning" />
          {feedback}
        </p>
      )}
      {hint && !worked && (
        <div class="ask-help">
          <p>{hint.text}</p>
          {hint.formula && <Formula latex={hint.formula} />}
          {hint.counts && (
            <ul>
              {hint.counts.map((counts) => (
                <li key={counts}>{counts}</li>
              ))}
            </ul>
          )}
        </div>
      )}
      {working && <Blocks class="ask-help" blocks={working} />}
      {!worked && (
        <Button
          class="ask-more"
          kind="quiet"
          icon="info"
          onClick={() => onEnter(hint ? WORKING : HINT)}
        >
          {hint ? words.showWorking : words.hint}
        </Button>
      )}
    </div>
  );
}

export function DoneLine({ line }: { line: SheetLine }) {
  const words = useWords();
  const { label, group, state, value, classIndex, feedback, working = [], worked, kind } = line;
  const [toggled, setToggled] = useState<boolean>();
  const shown = toggled ?? (worked && kind === 'figure');
  const said = words.states[state as keyof typeof words.states];
  return (
    <div class={`ask done ${state}`}>
      <div class="ask-summary">
        <span class="ask-state" role="img" aria-label={said} title={said}>
          {state !== 'given' && <Icon name="check" />}
        </span>
        <span class="ask-name">{label}</span>
        <b>
          {classIndex !== undefined && <ClassMark index={classIndex} />} {value}
        </b>
        {working.length > 0 && (
          <Button
            kind="quiet"
            icon={shown ? 'up' : 'down'}
            label={words.workingOf(group ? `${group}: ${label}` : label)}
            aria-expanded={shown}
            onClick={() => setToggled(!shown)}
          />
        )}
      </div>
      {feedback && <p class="ask-remark">{feedback}</p>}
      {shown && <Blocks class="ask-help concluding" blocks={working} />}
    </div>
  );
}
