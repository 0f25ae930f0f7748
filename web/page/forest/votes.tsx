import './forest.css';
import { formatCutoff } from '../../core/wording/cutoff.ts';
import { className, predictionText } from '../../core/wording/labels.ts';
import { formatQuantity } from '../../core/wording/numbers.ts';
import { ClassShares } from '../predict/class-shares.tsx';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { ClassMark, Message, optionsOf, Segmented } from '../ui/index.ts';
import { useAnswerColour } from './colours.ts';
import { createRecipe } from './recipe.ts';
import { useForestWords } from './words.ts';

const MOST_SHOWN = 500;

/** Chooses between the forest and its open member. */
export function VoterSwitch() {
  const { voting } = useFeature(createRecipe);
  const words = useForestWords();
  return (
    <Segmented
      hideLabel
      label={words.answerFrom}
      value={voting.value ? 'forest' : 'member'}
      options={optionsOf(words.voters)}
      onChange={(voter) => {
        voting.value = voter === 'forest';
      }}
    />
  );
}

/** The forest's answer for one row, and each member's, which opens it. */
export function Votes({ cells }: { cells: Map<string, string> }) {
  const { hasTable, model } = useStore();
  const { member, open, plan } = useFeature(createRecipe);
  const words = useForestWords();
  const colourOf = useAnswerColour();
  const { schema, settings } = model.value;
  const { latest, error, progress } = useAnswer(
    (worker) => worker.forest.votes(plan.value!, cells),
    [JSON.stringify([...cells])],
  );
  if (error) return <Message kind="error" notice={error} />;
  if (!latest) return <progress aria-label={words.forestBar} value={progress} />;
  const { value, counts, members, spread } = latest;
  return (
    <>
      <div class="predict-answer">
        <span class="caption">{words.forestPredicts(schema.target)}</span>
        <strong>
          {schema.classes && <ClassMark index={value} />} {predictionText(schema, value)}
        </strong>
        <ClassShares shares={counts} format={words.votesOf} />
        {spread && (
          <span class="muted">
            {words.nineInTen(formatQuantity(spread.low), formatQuantity(spread.high))}
          </span>
        )}
      </div>
      {settings.cutoff !== null && (
        <p class="help">
          {words.cutoff(className(schema, settings.positive!), formatCutoff(settings.cutoff))}
        </p>
      )}
      <fieldset class="forest-votes" aria-label={words.eachVote} disabled={!hasTable.value}>
        {members.slice(0, MOST_SHOWN).map((one, at) => {
          const label = words.vote(at + 1, predictionText(schema, one.value));
          return (
            <label key={at} title={label}>
              <input
                type="radio"
                name="member"
                aria-label={label}
                checked={member.value === at + 1}
                onChange={() => open(at + 1)}
              />
              {schema.classes ? (
                <ClassMark index={one.value} />
              ) : (
                <i style={{ background: colourOf(one.value) }} />
              )}
            </label>
          );
        })}
      </fieldset>
      <p class="help">{words.votesHelp(member.value!)}</p>
    </>
  );
}
