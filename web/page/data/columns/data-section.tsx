import './columns.css';
import { orderOf } from '../../../core/table/order.ts';
import type { Work } from '../../../core/work.ts';
import type { Fit } from '../../../core/workbench/types.ts';
import { sampleById } from '../../../samples/index.ts';
import { CutoffSlot } from '../../accuracy/cutoff-slot.tsx';
import { Costs } from '../../settings/costs.tsx';
import { useAnswer, useFeature, useStore } from '../../state/index.ts';
import { Button, Disclosure, Message, Select } from '../../ui/index.ts';
import { actionFor } from '../notice-actions.ts';
import { NoticeList } from '../notice-list.tsx';
import { createDraft } from '../open/draft.ts';
import { ColumnList } from './column-list.tsx';
import { setTarget, setUsed } from './edit-plan.ts';
import { Memorising, useMemorising } from './memorising.tsx';

function Heading({ source }: Work) {
  const { language, t } = useStore();
  const { showTableInUse } = useFeature(createDraft);
  const words = t.value.table;
  const { latest: rows } = useAnswer((worker) => worker.data.rowCount(), []);
  const sample = source.kind === 'sample' ? sampleById(source.id) : undefined;
  const name = source.kind === 'sample' ? sample!.name[language.value] : source.name;
  return (
    <div class="table-heading">
      <div>
        <h2>{name || words.pasted}</h2>
        <p class="help">{rows === undefined ? '\u00a0' : t.value.output.rows(rows)}</p>
      </div>
      {!sample && (
        <Button kind="quiet" icon="settings" label={words.reading.title} onClick={showTableInUse} />
      )}
    </div>
  );
}

function Leakage({ columns, schema }: Fit) {
  const store = useStore();
  const { t } = store;
  const { columns: words } = t.value.table;
  const { value: names = [] } = useAnswer((worker) => worker.data.leakingFeatures(), []);
  const column = columns.find(({ name }) => name === names[0]);
  if (!column || schema.features.length < 2) return null;
  return (
    <Message kind="warning">
      <p>{words.leakage(column.name, schema.target)}</p>
      <Button onClick={() => setUsed(store, column, false)}>{words.leaveOut}</Button>
    </Message>
  );
}

/** What the closed list would hide: the columns that count rows, and those with an order. */
function InForce({ columns, settings }: Fit) {
  const { counts, order } = useStore().t.value.table;
  const weights = columns.flatMap(({ name, role }) => (role === 'weight' ? name : []));
  const ordered = columns.flatMap(({ name, role }) =>
    role !== 'left-out' && orderOf(settings, name) ? name : [],
  );
  return (
    <>
      {weights.length > 0 && (
        <p class="help identifiers">{counts.inForce(settings.classCounts ?? weights)}</p>
      )}
      {ordered.length > 0 && <p class="help identifiers">{order.inForce(ordered)}</p>}
    </>
  );
}

function Columns({ fit, work }: { fit: Fit; work: Work }) {
  const { columns, schema } = fit;
  const { columns: words } = useStore().t.value.table;
  const memorising = useMemorising();
  const identifiers = columns.filter(({ reason }) => reason && reason.code !== 'emptyColumn');
  return (
    <div class="columns">
      <Disclosure title={words.title(schema.features.length, columns.length - 1)}>
        <ColumnList {...{ columns, memorising, work }} classes={schema.classes} />
      </Disclosure>
      {identifiers.length > 0 && (
        <p class="help identifiers">{words.identifiers(identifiers.map(({ name }) => name))}</p>
      )}
      <InForce {...fit} />
      <Memorising columns={memorising} features={schema.features.length} />
    </div>
  );
}

export function DataSection() {
  const store = useStore();
  const { fit, t, trained, work } = store;
  const shown = trained.value?.work;
  const [current, result] = [work.value, fit.value];
  if (!shown || !current || !result) return null;
  const { columns, schema, notices } = result;
  // The controls themselves show the target, and why a column is left out.
  const shownByControls = new Set(['targetChosen', ...columns.map(({ reason }) => reason?.code)]);
  const target = (current.source === shown.source && current.settings.target) || schema.target;
  return (
    <>
      <Heading {...shown} />
      <Select
        label={t.value.settings.target.label}
        value={target}
        options={columns.map(({ name }) => ({ value: name, label: name }))}
        onChange={(target) => setTarget(store, target)}
      />
      <Costs under="target" />
      <CutoffSlot />
      <Columns fit={result} work={current} />
      {(shown.source.kind !== 'sample' || shown.recipes.length > 0) && <Leakage {...result} />}
      <NoticeList
        notices={notices.filter(({ code }) => !shownByControls.has(code))}
        shown={2}
        actionFor={(notice) => actionFor(store, notice)}
      />
    </>
  );
}
