import { useMemo } from 'preact/hooks';
import { leafConditions } from '../../core/wording/conditions.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { asTrained, ruleMatcher } from '../../core/wording/rules.ts';
import { clauseText } from '../../core/wording/summaries.ts';
import { useStore } from '../state/index.ts';
import type { Rule } from './order.ts';

/** Searches the conditions in full, values that a row leaves off included, and the answer. */
export function useMatchingRules(rules: Rule[], query: string): Rule[] {
  const { model, t, tree } = useStore();
  const [{ schema, settings }, shown, texts] = [model.value, tree.value, t.value];
  const searching = query.trim() !== '';
  const wordings = useMemo(() => {
    const byLeaf = new Map<number, string>();
    for (const [leaf, path] of searching ? leafConditions(shown) : []) {
      const clauses = path.map((condition) => clauseText(asTrained(condition, settings), texts));
      const answer = `${schema.target} = ${predictionText(schema, shown.value(leaf))}`;
      byLeaf.set(leaf, texts.output.rules.sentence(clauses, answer));
    }
    return byLeaf;
  }, [shown, texts, searching]);
  return useMemo(() => {
    const matches = ruleMatcher(query);
    return searching ? rules.filter(({ leaf }) => matches(wordings.get(leaf)!)) : rules;
  }, [rules, wordings, query]);
}

interface Props {
  query: string;
  found: number;
  total: number;
  onQuery(query: string): void;
}

export function RuleSearch({ query, found, total, onQuery }: Props) {
  const words = useStore().t.value.explain.rules;
  return (
    <div class="row rules-search">
      <input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        autocomplete="off"
        value={query}
        onInput={(event) => onQuery(event.currentTarget.value)}
      />
      <span class="muted" aria-live="polite">
        {query.trim() && words.found(found, total)}
      </span>
    </div>
  );
}
