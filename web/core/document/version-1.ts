// All that version 1 can hold. NEVER ADD TO IT OR REORDER IT: links store fields and values by
// their places here, and whatever is not here makes a document version 2 (version.ts). The one
// exception is `skippable`, for a new field that only informs, such as another score.
import { resolveSettings } from '../settings/presets.ts';
import {
  array,
  blob,
  boolean,
  fields,
  type Layout,
  list,
  literal,
  nullable,
  optional,
  picklist,
  real,
  text,
  tuple,
  union,
  variant,
  whole,
} from './layout.ts';

const words = (names: string) => names.trim().split(/\s+/);
const oneOf = (names: string) => picklist(...words(names));
const idAmong = (ids: string): Layout => ({ type: 'string', among: words(ids) });
const flag = optional(boolean);
const classNames = optional({ type: 'custom' }, {});

const choice = (values: string) => optional(oneOf(values));
const number = optional(nullable(real));
const columns = optional(nullable(array(text)));
const rows = optional(nullable(array(whole)));

const settings = fields(
  {
    target: optional(nullable(text)),
    features: columns,
    ignore: columns,
    categorical: columns,
    numeric: columns,
    algorithm: choice('cart id3 c45'),
    like: choice('textbook weka rpart sklearn'),
    prune: choice('none pre reduced-error error-based cost-complexity'),
    criterion: choice('gini entropy gain-ratio variance'),
    branching: choice('subset multiway one-vs-rest'),
    emptyBranches: choice('keep omit'),
    gainFilter: choice('on off'),
    missing: choice('surrogate fractional impute drop best-side'),
    prefer: columns,
    oblique: choice('off linear quadratic'),
    growth: choice('automatic by-hand'),
    maxDepth: number,
    maxLeaves: number,
    minSplit: number,
    minLeaf: number,
    minGain: number,
    onEqual: choice('larger smaller'),
    confidence: number,
    raising: choice('on off'),
    alpha: number,
    cp: number,
    cost: choice('impurity errors'),
    validation: number,
    test: number,
    validationRows: rows,
    testRows: rows,
    folds: number,
    seed: number,
    zeroGain: choice('split stop'),
    thresholdAt: choice('midpoint raw-midpoint lower-value'),
    onThreshold: choice('first second'),
    thresholdCharge: choice('off on'),
    scaledMinLeaf: choice('off on'),
    minGap: number,
    tolerance: number,
    filterSlack: number,
    averageManyValued: choice('on off'),
    valuesFrom: choice('training table'),
    fractionalStops: choice('on off'),
    collapse: choice('off on'),
    pruneSlack: number,
    surrogatesFor: choice('missing all'),
    maxSurrogates: number,
    perfectSurrogates: choice('keep drop'),
    unrouted: choice('heaviest heaviest-or-stay blend'),
    blankRows: choice('keep drop'),
    exhaustiveUpTo: number,
  },
  {
    implies: (known, all) =>
      JSON.stringify(resolveSettings(known)) === JSON.stringify(resolveSettings(all)),
  },
);

const test = variant(
  fields({ op: oneOf('<= <'), threshold: real, digits: optional(whole) }, { skippable: ['date'] }),
  fields({ op: literal('in'), groups: array(array(text)) }),
  fields({
    op: literal('oblique'),
    terms: array(fields({ coefficient: real, features: array(text) })),
    threshold: real,
  }),
);
const feature = optional(nullable(text), null);

const split = {
  feature,
  test: optional(test),
  fallback: optional(nullable(whole), 0),
  missingWeight: optional(real, 0),
  surrogates: list(
    fields({
      feature,
      test,
      reversed: optional(boolean, false),
      agree: real,
      adj: real,
      routed: optional(real, 0),
    }),
  ),
};

const history = {
  stop: choice(`pure empty no-split no-gain max-depth max-leaves min-split min-leaf min-gain
    light chosen undecided refilled`),
  ties: optional(whole),
  decision: optional(
    fields({
      kind: oneOf('pre reduced-error collapse error-based cost-complexity'),
      verdict: oneOf('keep cut raise'),
      asLeaf: real,
      asSubtree: real,
      asRaised: optional(real),
      rows: optional(real),
      alpha: optional(real),
      leaves: whole,
    }),
  ),
  chosen: flag,
  raised: flag,
};
const counts = optional(array(real));
const children = optional(array(whole));

const node = fields({
  counts,
  moments: optional(fields({ weight: real, mean: real, variance: real })),
  split: optional(fields(split)),
  label: optional(text),
  ...history,
  cut: flag,
  children,
});

const fileNode = fields({
  weight: real,
  counts,
  impurity: real,
  prediction: union(text, real),
  ...split,
  children,
  ...history,
  pruned: optional(union(literal(true), fields({ ...split, children }))),
});

const recipe = variant(
  fields({
    kind: literal('bin'),
    name: text,
    column: text,
    cuts: array(real),
    whole: optional(literal(true)),
  }),
  fields({ kind: literal('has-value'), name: text, column: text }),
  fields({ kind: oneOf('sum difference ratio'), name: text, left: text, right: text }),
);

const conventions = {
  missingMarkers: optional(array(text)),
  decimal: choice('. ,'),
  dateOrder: choice('day-first month-first'),
};

const schema = fields(
  {
    target: text,
    classes: nullable(array(text)),
    classNames,
    features: array(
      fields({
        name: text,
        type: optional(oneOf('categorical numeric'), 'categorical'),
        levels: list(text),
        recipe: optional(recipe),
        date: optional(literal(true)),
      }),
    ),
    conventions: optional(fields(conventions)),
    spellings: optional(array(tuple(text, array(text)))),
  },
  { skippable: ['headings', 'padded'] },
);

const score = union(
  fields({ rows: whole, correct: real, accuracy: real, baseline: real }),
  fields({ rows: whole, rmse: real, r2: nullable(real), baseline: real }),
);
const scores = fields({ train: score, validation: optional(score), test: optional(score) });

const routing = {
  measure: oneOf('entropy gini variance'),
  blend: optional(boolean, false),
  fills: list(tuple(text, union(text, real))),
};

const path = array(fields({ feature, branch: text }));

const work = fields({
  source: variant(
    fields({
      kind: literal('sample'),
      id: idAmong(`watermelon-2.0 watermelon-2.0a watermelon-3.0 watermelon-3.0a play-tennis loan
        restaurant iris penguins titanic cars`),
    }),
    fields({ kind: literal('text'), name: text, text }),
    fields({ kind: literal('file'), name: text, blob }),
  ),
  settings,
  choices: list(
    fields(
      {
        path,
        leaf: optional(literal(true)),
        split: optional(fields({ feature, test: optional(test) })),
        label: optional(text),
      },
      { skippable: ['origin'] },
    ),
  ),
  recipes: list(recipe),
  classNames,
  edits: list(fields({ row: whole, column: text, text })),
  reading: optional(
    fields({
      encoding: optional(text),
      separator: optional(text),
      header: flag,
      sheet: optional(text),
      ...conventions,
    }),
    {},
  ),
});

const lesson = fields({
  id: idAmong('play-tennis gain gain-ratio gini pruning continuous missing boundaries overfitting'),
  page: whole,
});

const view = fields({
  selected: optional(path),
  step: optional(whole),
  lesson: optional(lesson),
  presenting: flag,
  tab: choice('tree rules map compare'),
  focus: optional(path),
  layout: choice('top-down left-right'),
  measure: choice('entropy gini'),
  digits: optional(whole),
  mapAxes: optional(tuple(text, text)),
});

const beside = { work: optional(work), fingerprint: optional(whole), view: optional(view, {}) };

/** What a link holds, and an autosave. */
export const content = fields({
  outline: optional(
    fields({ schema, tree: fields({ ...routing, nodes: array(node) }), settings, scores }),
  ),
  ...beside,
});

export const file = fields(
  {
    ...schema.entries,
    ...routing,
    nodes: array(fileNode),
    ghosts: list(fileNode),
    scores,
    settings,
    ...beside,
  },
  { skippable: ['headings', 'padded'] },
);
