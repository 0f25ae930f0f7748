import { binLabels, HAS_VALUE } from '../../table/index.ts';
import type { Question, Term } from '../../tree/types.ts';
import { branchCondition } from '../../wording/conditions.ts';
import type { Values } from './features.ts';
import { comparisonCode, type Syntax, sumCode } from './program.ts';

/** JSON's strings and lists are Python's too. Python's whole numbers are not doubles. */
export function literal(value: string | number | readonly unknown[]): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
    ? value.toExponential()
    : JSON.stringify(value);
}

/** The functions that `values` may call, each printed only where it is called. */
export const helpers = {
  find: `def find(row, name, *others):
    """A row's cell: by the column's name, else by one that differs only in case or spacing."""
    if name in row:
        return row[name]
    alike = [key for key in row.keys() if key not in others and folded(key) == folded(name)]
    return row[alike[0]] if len(alike) == 1 else None


def folded(name):
    name = unicodedata.normalize("NFKC", str(name)).lower()
    return "".join(name.replace("_", "").replace("\\ufeff", "").replace('"', "").split())`,
  number: `def number(cell, rewrites=(), missing=()):
    """A cell as a float; NaN where it is missing."""
    if not isinstance(cell, (int, float)):
        cell = str(cell).strip()
        for old, new in rewrites:
            cell = cell.replace(old, new)
        if "_" in cell:  # float() would pass over it
            return math.nan
    try:
        value = float(cell)
    except ValueError:
        return math.nan
    return value if math.isfinite(value) and value not in missing else math.nan`,
  dated: `def dated(cell, rewrites=(), places=()):
    """A date as yyyymmdd.hhmmss; one in ISO form as it is, up to its seconds."""
    text = str(cell).strip()
    if len(text) > 9 and text[4] == text[7] == "-" and text[12:13] != ":":
        return text[:19]
    for old, new in rewrites:
        text = text.replace(old, new)
    parts = text.split(" ")
    if not places or len(parts) < min(3, len(places) - 1) or not all(map(str.isdecimal, parts)):
        return cell
    return sum(place * int(part) for place, part in zip(places, parts)) / 1e6`,
  category: `def category(cell, missing=(), aliases=()):
    """A cell as text; None where it is missing."""
    text = str(cell).strip()
    if not isinstance(cell, str) and text in ("None", "nan", "<NA>", "NaT"):
        return None
    return None if text in missing else dict(aliases).get(text, text)`,
  binned: `def binned(value, cuts, labels):
    return None if math.isnan(value) else labels[sum(cut < value for cut in cuts)]`,
  filled: `def filled(value, fill):
    return fill if value is None or value != value else value`,
};

function call(name: keyof typeof helpers, first: string, options: Record<string, unknown[]>) {
  const given = Object.entries(options).filter(([, list]) => list.length > 0);
  return `${name}(${[first, ...given.map(([key, list]) => `${key}=${literal(list)}`)].join(', ')})`;
}

export const values: Values = {
  cell: ({ heading, twins }) => `find(row, ${[heading, ...twins].map(literal).join(', ')})`,
  number(cell, { rewrites, markers, dated, dateParts }) {
    const read = dated ? call('dated', cell, { ...dateParts }) : cell;
    return call('number', read, { rewrites, missing: markers });
  },
  category: (cell, { markers, aliases }) => call('category', cell, { missing: markers, aliases }),
  bin: (number, bins) => call('binned', number, { cuts: bins.cuts, labels: binLabels(bins) }),
  hasValue: (category) => `${literal(HAS_VALUE[0])} if ${category} else ${literal(HAS_VALUE[1])}`,
  calculate(operation, left, right) {
    if (operation === 'ratio') return `${left} / (${right} or math.nan)`;
    return `${left} ${operation === 'sum' ? '+' : '-'} ${right}`;
  },
  fill: (value, fill) => `filled(${value}, ${literal(fill)})`,
};

const feature = (name: string) => `x[${literal(name)}]`;
const subjectOf = (subject: string | Term[]) =>
  typeof subject === 'string' ? feature(subject) : sumCode(subject, literal, feature);

function knows(question: Question, wanted: boolean): string {
  const { test } = question;
  const subject = subjectOf(branchCondition(question, 0).subject);
  if (test.op !== 'in') return `${wanted ? 'not ' : ''}math.isnan(${subject})`;
  return `${subject} ${wanted ? 'in' : 'not in'} ${literal(test.groups.flat())}`;
}

export const syntax: Syntax = {
  holds(condition) {
    const subject = subjectOf(condition.subject);
    if (!('values' in condition)) return `${subject} ${comparisonCode(condition, literal)}`;
    const { values } = condition;
    return `${subject} ${values.length === 1 ? `== ${literal(values[0]!)}` : `in ${literal(values)}`}`;
  },
  answers: (question) => knows(question, true),
  lacks: (question) => knows(question, false),
  constant: (truth) => (truth ? 'True' : 'False'),
  // Python's guards nest as blocks, so no `and` ever stands beside this `or`.
  any: (truths) => truths.join(' or '),
  all: (truths) => truths.join(' and '),
  first: (cases, otherwise) =>
    `(${cases.map(([when, then]) => `${then} if ${when}\n    else `).join('')}${otherwise})`,
  // Conditional expressions nest, and Python refuses a few hundred levels.
  route: (cases, otherwise) =>
    `(${cases.map(([when, branch]) => `${when} and ${branch}\n    or `).join('')}${otherwise})`,
};
