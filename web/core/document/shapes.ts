// The shapes of what files, links and the autosave hold, which validate all three. A new field is
// optional, and is JSON or a Blob; version.ts then sees to its version and its place in a link.
import * as v from 'valibot';
import type { Search, SearchResult } from '../optimal/types.ts';
import { checkSettings } from '../settings/check.ts';
import { definitions } from '../settings/definitions.ts';
import type { CellEdit, Conventions, Feature, ReadOptions, Schema } from '../table/types.ts';
import {
  type Choice,
  decisionKinds,
  measures,
  type NodeOutline,
  type Split,
  stopReasons,
  verdicts,
} from '../tree/types.ts';
import type { Practice, View, Work } from '../work.ts';

/** Makes it a type error to add a field to a type and not to its shape. */
type Fields<T> = Record<keyof T, v.GenericSchema>;

export const text = v.string();
export const real = v.pipe(v.number(), v.finite());
export const amount = v.pipe(real, v.minValue(0));
const positive = v.pipe(real, v.gtValue(0));
export const whole = v.pipe(amount, v.integer(), v.maxValue(2 ** 32));
const count = v.pipe(whole, v.minValue(1));
const flag = v.optional(v.boolean());
export const list = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(v.array(item), () => []);
const digits = v.pipe(whole, v.maxValue(17));

/** Valibot's own record drops keys such as `constructor`, which are ordinary classes here. */
const textRecord = v.custom<Record<string, string>>(
  (value) => value instanceof Object && Object.values(value).every((name) => v.is(text, name)),
);

export const settings = v.pipe(
  v.looseObject({}),
  v.transform((given) => checkSettings(given)),
);

const thresholdTest = v.object({
  op: v.picklist(['<=', '<']),
  threshold: real,
  digits: v.optional(v.pipe(digits, v.minValue(1))),
});
const categoryTest = v.object({ op: v.literal('in'), groups: v.array(v.array(text)) });
const obliqueTest = v.object({
  op: v.literal('oblique'),
  terms: v.pipe(
    v.array(
      v.object({
        coefficient: real,
        features: v.pipe(v.array(text), v.nonEmpty(), v.maxLength(2)),
      }),
    ),
    v.nonEmpty(),
  ),
  threshold: real,
});
const test = v.variant('op', [thresholdTest, categoryTest, obliqueTest]);
const featureName = v.optional(v.nullable(text), null);

export const split = v.object({
  feature: featureName,
  test,
  fallback: v.optional(v.nullable(whole), 0),
  missingWeight: v.optional(amount, 0),
  surrogates: list(
    v.object({
      feature: featureName,
      test,
      reversed: v.optional(v.boolean(), false),
      agree: real,
      adj: real,
      routed: v.optional(amount, 0),
    }),
  ),
} satisfies Fields<Split>);

export const history = {
  stop: v.optional(v.picklist(stopReasons)),
  ties: v.optional(whole),
  decision: v.optional(
    v.object({
      kind: v.picklist(decisionKinds),
      verdict: v.picklist(verdicts),
      asLeaf: real,
      asSubtree: real,
      asRaised: v.optional(real),
      rows: v.optional(real),
      alpha: v.optional(real),
      leaves: whole,
    }),
  ),
  chosen: flag,
  origin: v.optional(v.literal('optimal')),
  raised: flag,
};

export const node = v.object({
  counts: v.optional(v.array(amount)),
  moments: v.optional(v.object({ weight: amount, mean: real, variance: amount })),
  split: v.optional(split),
  label: v.optional(text),
  ...history,
  cut: flag,
  children: v.optional(v.array(whole)),
} satisfies Fields<NodeOutline>);

const recipe = v.variant('kind', [
  v.object({
    kind: v.literal('bin'),
    name: text,
    column: text,
    cuts: v.array(real),
    whole: v.optional(v.literal(true)),
    date: v.optional(v.literal(true)),
  }),
  v.object({ kind: v.literal('has-value'), name: text, column: text }),
  v.object({
    kind: v.picklist(['sum', 'difference', 'ratio']),
    name: text,
    left: text,
    right: text,
  }),
]);

const conventions = {
  missingMarkers: v.optional(v.array(text)),
  decimal: v.optional(v.picklist(['.', ','])),
  dateOrder: v.optional(v.picklist(['day-first', 'month-first'])),
} satisfies Fields<Conventions>;

const pairs = v.optional(v.array(v.tuple([text, text])));

export const schema = v.object({
  target: text,
  classes: v.nullable(v.array(text)),
  classNames: v.optional(textRecord, () => ({})),
  features: v.array(
    v.object({
      name: text,
      type: v.optional(v.picklist(['categorical', 'numeric']), 'categorical'),
      levels: list(text),
      recipe: v.optional(recipe),
      date: v.optional(v.literal(true)),
      time: v.optional(v.literal(true)),
      aliases: pairs,
    } satisfies Fields<Feature>),
  ),
  conventions: v.optional(v.object(conventions)),
  spellings: v.optional(v.array(v.tuple([text, v.array(text)]))),
  headings: pairs,
  padded: v.optional(v.array(text)),
} satisfies Fields<Schema>);

const size = { rows: amount, tableRows: v.optional(whole) };
const costs = {
  cost: v.optional(amount),
  baselineCost: v.optional(amount),
  constantCosts: v.optional(v.array(amount)),
};
const score = v.union([
  v.object({ ...size, correct: amount, accuracy: amount, baseline: amount, ...costs }),
  v.object({ ...size, rmse: amount, r2: v.nullable(real), baseline: amount }),
]);

export const scores = v.object({
  train: score,
  validation: v.optional(score),
  test: v.optional(score),
  outOfBag: v.optional(score),
});

export const search = v.object({
  proved: v.boolean(),
  lowerBound: amount,
  errors: amount,
  greedyErrors: amount,
  smallest: v.boolean(),
} satisfies Fields<Search>);

export const routing = {
  measure: v.picklist(measures),
  blend: v.optional(v.boolean(), false),
  classCosts: v.optional(v.array(positive)),
  rowWeight: v.optional(positive),
  fills: list(v.tuple([text, v.union([text, real])])),
};

const tree = v.object({ ...routing, nodes: v.array(node) });

export const outline = v.object({
  schema,
  tree,
  forest: v.optional(
    v.object({ scores, stump: tree, members: v.array(v.object({ tree, scores })) }),
  ),
  settings,
  scores,
  search: v.optional(search),
});

const edit = v.union([
  v.object({ row: whole, column: text, text } satisfies Fields<CellEdit>),
  v.object({ addRows: whole }),
  v.object({ deleteRows: v.array(whole) }),
  v.object({ column: text, merge: v.array(text), into: text }),
]);
const line = v.optional(v.pipe(whole, v.minValue(1)));

const path = v.array(v.object({ feature: featureName, branch: text }));

const choices = list(
  v.object({
    path,
    leaf: v.optional(v.literal(true)),
    split: v.optional(v.object({ feature: featureName, test: v.optional(test) })),
    label: v.optional(text),
    missing: v.optional(whole),
    origin: v.optional(v.literal('lesson')),
  } satisfies Fields<Choice>),
);

/** The shape of a file's bytes, which JSON holds as text. */
type BytesShape = v.GenericSchema<unknown, Blob>;

const source = <Bytes extends BytesShape>(blob: Bytes) =>
  v.variant('kind', [
    v.object({ kind: v.literal('sample'), id: text }),
    v.object({ kind: v.literal('text'), name: text, text }),
    v.object({ kind: v.literal('file'), name: text, blob }),
  ]);

const reading = v.optional(
  v.object({
    encoding: v.optional(text),
    separator: v.optional(text),
    header: flag,
    sheet: v.optional(text),
    ...conventions,
    headerLine: line,
    firstLine: line,
    skipLast: v.optional(whole),
    edition: v.optional(v.picklist([1, 2])),
  } satisfies Fields<ReadOptions>),
  () => ({}),
);

const secondTable = <Bytes extends BytesShape>(blob: Bytes) =>
  v.optional(v.object({ source: source(blob), reading }));

export const work = <Bytes extends BytesShape>(blob: Bytes) =>
  v.object({
    source: source(blob),
    settings,
    choices,
    searchResult: v.optional(
      v.object({ digest: whole, choices, search } satisfies Fields<SearchResult>),
    ),
    recipes: list(recipe),
    classNames: v.optional(textRecord, () => ({})),
    edits: list(edit),
    reading,
    secondTables: v.optional(v.object({ validation: secondTable(blob), test: secondTable(blob) })),
  } satisfies Fields<Work>);

export const view = v.optional(
  v.object({
    selected: v.optional(path),
    step: v.optional(whole),
    lesson: v.optional(v.object({ id: text, page: whole })),
    presenting: flag,
    practice: v.optional(
      v.object({
        part: v.optional(v.picklist(['growing', 'pruning'])),
        node: v.optional(path),
        arithmetic: v.picklist(['none', 'scores', 'all']),
      } satisfies Fields<Practice>),
    ),
    tab: v.optional(v.picklist(['tree', 'rules', 'map', 'compare'])),
    focus: v.optional(path),
    layout: v.optional(v.picklist(['top-down', 'left-right'])),
    measure: v.optional(v.picklist(['entropy', 'gini'])),
    digits: v.optional(digits),
    compare: v.optional(v.picklist(['best', 'resampled', 'forest'])),
    best: v.optional(v.object({ depth: count, leaves: v.optional(count) })),
    forest: v.optional(
      v.object({
        trees: v.pipe(count, v.maxValue(definitions.trees.max)),
        featuresPerSplit: v.union([count, v.picklist(['sqrt', 'all'])]),
      }),
    ),
    voters: v.optional(count),
    counts: v.optional(v.picklist(['validation', 'test'])),
    mapAxes: v.optional(v.tuple([text, text])),
  } satisfies Fields<View>),
  () => ({}),
);
