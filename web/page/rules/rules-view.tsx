import './rules.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { costRule } from '../../core/wording/costs.ts';
import { cutoffRule } from '../../core/wording/cutoff.ts';
import { className, isByWeight } from '../../core/wording/labels.ts';
import { missingRule } from '../../core/wording/summaries.ts';
import { useCounted } from '../accuracy/counts.tsx';
import { type Store, useStore } from '../state/index.ts';
import { Icon, px, useSize } from '../ui/index.ts';
import { type Figure, type Sort, sortedRules } from './order.ts';
import { RuleRow } from './rule-row.tsx';
import { RuleSearch, useMatchingRules } from './search.tsx';
import { useCaveats } from './use-caveats.ts';

/** More rules than this take rows of one height, of which only those in view are drawn. */
const DRAWN_WHOLE = 150;
/** So few can be read at a glance, and need no search. */
const FEW_RULES = 10;
const ROW_HEIGHT = 76;
const OVERSCAN = 5;
/** The rules' own numbers stand before the first heading. */
const NUMBERS_AT = -1;

interface Heading {
  label: string;
  by?: Figure;
  text?: boolean;
}

function headings({ model, t }: Store, positive: number | undefined): Heading[] {
  const { schema } = model.value;
  const words = t.value.output.rules;
  const always: Heading[] = [
    { label: words.answer(schema.target), by: 'answer', text: true },
    { label: isByWeight(model.value) ? t.value.explain.weighed.weight : words.rows, by: 'rows' },
    { label: words.coverage, by: 'rows' },
  ];
  if (!schema.classes) return [...always, { label: words.spread, by: 'spread' }];
  if (positive === undefined) return [...always, { label: words.accuracy, by: 'accuracy' }];
  const rate = words.rate(className(schema, schema.classes[positive]!));
  return [...always, { label: rate, by: 'rate' }, { label: words.lift, by: 'rate' }];
}

export function RulesView() {
  const store = useStore();
  const { model, selected, t } = store;
  const words = t.value.output.rules;
  const shown = useCounted().tree;
  const { positive, countsOf } = shown.data;
  const columns = headings(store, positive);
  const [picked, setPicked] = useState(
    // For a positive class, the leaves that concentrate it come first.
    positive === undefined
      ? { at: NUMBERS_AT, descending: false }
      : { at: columns.length - 1, descending: true },
  );
  const by = columns[picked.at]?.by;
  const sort: Sort = { by, descending: picked.descending };
  const all = useMemo(() => sortedRules(shown, sort, positive), [shown, by, picked.descending]);
  const [query, setQuery] = useState('');
  const rules = useMatchingRules(all, query);
  const { caveatOf, notes } = useCaveats();

  const costs = costRule(shown.data, model.value.schema, t.value);
  const answersBy =
    cutoffRule(shown.data, model.value.schema, t.value) ??
    (shown.data.classCosts && t.value.explain.rules.atCosts);

  const [scroller, { height }] = useSize();
  const [scrolled, setScrolled] = useState(0);
  const windowed = rules.length > DRAWN_WHOLE;
  const from = windowed ? Math.max(0, Math.floor(scrolled / ROW_HEIGHT) - OVERSCAN) : 0;
  const to = windowed ? from + Math.ceil(height / ROW_HEIGHT) + 2 * OVERSCAN : rules.length;

  useEffect(() => {
    const at = rules.findIndex(({ leaf }) => leaf === selected.value);
    const box = scroller.current!;
    const row = box.querySelector('[aria-pressed=true]');
    if (row) row.scrollIntoView({ block: 'nearest' });
    else if (at >= 0) box.scrollTop = at * ROW_HEIGHT - box.clientHeight / 2;
  }, [selected.value, shown]);

  function header({ label, text }: Heading, at: number) {
    const active = at === picked.at;
    const descending = active ? !picked.descending : !text && at !== NUMBERS_AT;
    const direction = picked.descending ? 'descending' : 'ascending';
    const pick = () => {
      setPicked({ at, descending });
      scroller.current!.scrollTop = 0;
    };
    return (
      <th
        key={label}
        scope="col"
        class={text ? undefined : 'number'}
        aria-sort={active ? direction : undefined}
      >
        <button type="button" onClick={pick}>
          {label}
          {active && <Icon name={picked.descending ? 'down' : 'up'} />}
        </button>
      </th>
    );
  }

  function search(text: string) {
    setQuery(text);
    scroller.current!.scrollTop = 0;
    setScrolled(0);
  }

  const padding = px({
    paddingTop: from * ROW_HEIGHT,
    paddingBottom: Math.max(0, rules.length - to) * ROW_HEIGHT,
  });
  return (
    <div class="rules-view">
      {(all.length > FEW_RULES || query) && (
        <RuleSearch {...{ query }} found={rules.length} total={all.length} onQuery={search} />
      )}
      <div
        class="rules"
        ref={scroller}
        onScroll={(event) => windowed && setScrolled(event.currentTarget.scrollTop)}
      >
        <div style={padding}>
          <table
            class={windowed ? 'table windowed' : 'table'}
            style={{ ...px({ '--row-height': ROW_HEIGHT }), '--figures': columns.length - 1 }}
            aria-label={t.value.page.tabs.rules}
            aria-rowcount={rules.length + 1}
          >
            <thead>
              <tr aria-rowindex={1}>
                {header({ label: '#' }, NUMBERS_AT)}
                <th scope="col">{words.if}</th>
                {columns.map(header)}
              </tr>
            </thead>
            <tbody>
              {rules.slice(from, to).map((rule, at) => (
                <RuleRow
                  key={rule.leaf}
                  rule={rule}
                  position={from + at}
                  positive={positive}
                  shown={shown}
                  caveat={countsOf ? undefined : caveatOf(rule.leaf)}
                />
              ))}
            </tbody>
          </table>
        </div>
        {rules.length === 0 && <p class="rules-none">{t.value.explain.rules.noneFound}</p>}
        <div class="help">
          <p>{countsOf ? t.value.assess.counts.figuresAre[countsOf] : words.figuresAre}</p>
          {costs && <p>{costs}</p>}
          {answersBy && <p>{answersBy}</p>}
          {(countsOf ? [] : notes).map((note) => (
            <p key={note}>{note}</p>
          ))}
          <p>{missingRule(model.value, t.value)}</p>
        </div>
      </div>
    </div>
  );
}
