import './cutoff.css';
import { refuse } from '../../core/text/notice.ts';
import { ROOT, type Tree } from '../../core/tree/tree.ts';
import { formatCutoff, parseCutoff } from '../../core/wording/cutoff.ts';
import { className, predictionText } from '../../core/wording/labels.ts';
import { neverAnswered, rarerOf } from '../../core/workbench/ranking.ts';
import { useStore } from '../state/index.ts';
import { Button, DraftInput, Field, Message, Select } from '../ui/index.ts';

/** The class that is named, or else the rarer. */
export const positiveOf = (tree: Tree) => tree.data.positive ?? rarerOf(tree.node(ROOT).counts);

export function CutoffControls() {
  const { attempt, finalTree, model, setSettings, t } = useStore();
  const { schema, settings } = model.value;
  const { assess, ensemble, settings: words } = t.value;
  const positive = schema.classes![positiveOf(finalTree.value)]!;
  const type = (text: string) =>
    attempt(() => {
      if (!text.trim()) return void setSettings({ cutoff: undefined });
      const cutoff = parseCutoff(text) ?? refuse('notACutoff', text.slice(0, 60));
      void setSettings({ positive, cutoff });
    });
  const controls = (
    <div class="cutoff-controls">
      <Select
        label={words.positive.label}
        value={positive}
        options={schema.classes!.map((value) => ({ value, label: className(schema, value) }))}
        // One class's cut-off says nothing of the other's.
        onChange={(next) => setSettings({ positive: next, cutoff: undefined })}
      />
      <Field label={words.cutoff.label}>
        {(ties) => (
          <DraftInput
            {...ties}
            value={settings.cutoff === null ? '' : formatCutoff(settings.cutoff)}
            placeholder={t.value.page.none}
            onCommit={type}
          />
        )}
      </Field>
      {settings.positive !== null && (
        <Button
          kind="quiet"
          icon="close"
          label={assess.ranking.clear}
          onClick={() => setSettings({ positive: undefined, cutoff: undefined })}
        />
      )}
    </div>
  );
  return (
    <>
      {controls}
      {settings.trees && <p class="help">{ensemble.cutoffIsTheVotes}</p>}
    </>
  );
}

/** Under the target: the cut-off that is in force, or a way to one where a class is never answered. */
export function CutoffUnderTarget() {
  const { finalTree, model, openTab, setSettings, t } = useStore();
  const { schema, settings } = model.value;
  const words = t.value.assess.ranking;
  if (settings.positive !== null) return <CutoffControls />;
  const unanswered = neverAnswered(finalTree.value);
  if (unanswered === undefined) return null;
  const rank = async () => {
    if (await setSettings({ positive: schema.classes![unanswered]! })) openTab('accuracy');
  };
  return (
    <Message>
      <p>{words.neverAnswered(predictionText(schema, unanswered))}</p>
      <Button onClick={rank}>{words.set}</Button>
    </Message>
  );
}
