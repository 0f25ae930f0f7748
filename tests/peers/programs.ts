// Runs the real programs, and restates their trees in the shape that ../support/peer-tree.ts reads.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Prepared, prepare } from '../../web/core/table/index.ts';
import { type Source, tableFrom } from '../support/train.ts';

export const preparedFrom = async (source: Source, columns) =>
  prepare(await tableFrom(source), columns);

interface Job {
  prepared: Prepared;
  options: Record<string, unknown>;
}

/** The features, then the target: numbers or codes, null where missing. `levels` is 0 for numbers. */
function columnsOf({ schema, features, target, rows }: Prepared) {
  const levels = [...schema.features.map(({ levels }) => levels), schema.classes ?? []];
  return [...features, target].map((column, index) => ({
    levels: levels[index].length,
    values: Array.from(rows, (row) => {
      const value = column[row];
      return (column instanceof Int32Array ? value < 0 : Number.isNaN(value)) ? null : value;
    }),
  }));
}

/** `describe` may write files through `save`, and gives the text of the job file. */
function execute([program, ...args]: string[], describe) {
  const folder = mkdtempSync(join(tmpdir(), 'melontree-'));
  const save = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  try {
    const output = execFileSync(program, [...args, save('jobs', describe(save))], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    return output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const asJson = (jobs: Job[]) => () =>
  JSON.stringify(jobs.map(({ prepared, options }) => ({ columns: columnsOf(prepared), options })));

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function arff(prepared: Prepared) {
  const columns = columnsOf(prepared);
  const type = (levels: number) => (levels ? `{${[...Array(levels).keys()]}}` : 'numeric');
  return [
    '@relation table',
    ...columns.map(({ levels }, index) => `@attribute x${index} ${type(levels)}`),
    '@data',
    ...Array.from(prepared.rows, (_, row) =>
      columns.map(({ values }) => values[row] ?? '?').join(),
    ),
  ].join('\n');
}

function weka(jobs: Job[]) {
  const command = ['java', '-cp', process.env.MELONTREE_WEKA, 'tests/peers/WekaTrees.java'];
  const results = execute(command, (save) =>
    jobs
      .map((job, at) => `${save(`${at}.arff`, arff(job.prepared))}\t${job.options.flags}`)
      .join('\n'),
  );
  return results.map(({ tree, predictions }, at) => {
    const restate = ({ counts, feature, threshold, children }) => {
      const node = { weight: sum(counts), counts };
      if (!children) return node;
      const { name, type, levels } = jobs[at].prepared.schema.features[feature];
      const groups = levels.map((level) => [level]);
      const test = type === 'numeric' ? { op: '<=', threshold } : { op: 'in', groups };
      return { ...node, feature: name, test, children: children.map(restate) };
    };
    return { tree: restate(tree), predictions };
  });
}

/** rpart lists nodes in preorder, each split followed by its surrogates. */
function rpartTree({ frame, classColumns, splits, sides }, { features, classes }) {
  const [LEFT, RIGHT] = [1, 3];
  let [nextNode, nextSplit] = [0, 0];

  /** `flipped`: rpart's left child is the second one here. */
  function question({ var: variable, ncat, index }, flipped: boolean) {
    const { name, type, levels } = features[Number(variable.slice(1))];
    if (type === 'numeric') {
      return { feature: name, test: { op: '<', threshold: index, reversed: ncat > 0 !== flipped } };
    }
    const groups = (flipped ? [RIGHT, LEFT] : [LEFT, RIGHT]).map((side) =>
      levels.filter((_, code) => sides[index - 1][code] === side),
    );
    return { feature: name, test: { op: 'in', groups } };
  }

  function read() {
    const at = nextNode++;
    const { var: variable, n: weight, yval, nsurrogate } = frame[at];
    const node = classes
      ? {
          weight,
          counts: classColumns[at].slice(1, 1 + classes.length),
          prediction: classes[yval - 1],
        }
      : { weight, prediction: yval };
    if (variable === '<leaf>') return node;
    const [primary, ...others] = splits.slice(nextSplit, nextSplit + 1 + nsurrogate);
    nextSplit += 1 + nsurrogate;
    const flipped = primary.ncat === 1;
    const surrogates = others.map((row) => ({
      ...question(row, flipped),
      agree: row.improve,
      adj: row.adj,
      routed: row.count,
    }));
    const children = [read(), read()];
    if (flipped) children.reverse();
    return {
      ...node,
      ...question(primary, flipped),
      improve: primary.improve,
      surrogates,
      children,
    };
  }
  return read();
}

function rpart(jobs: Job[]) {
  return execute(['Rscript', 'tests/peers/rpart-trees.R'], asJson(jobs)).map((result, at) => {
    const { schema } = jobs[at].prepared;
    return {
      tree: rpartTree(result, schema),
      predictions: result.predictions.map((value) => (schema.classes ? value - 1 : value)),
    };
  });
}

/** Numeric features only. */
function sklearn(jobs: Job[]) {
  const command = [process.env.MELONTREE_PYTHON, 'tests/peers/sklearn-trees.py'];
  return execute(command, asJson(jobs)).map((result, at) => {
    const { features, classes } = jobs[at].prepared.schema;
    const restate = ({ weight, impurity, value, counts, feature, threshold, children }) => ({
      weight,
      impurity,
      ...(classes
        ? { counts: counts ?? value.map((share) => Math.round(share * weight)) }
        : { prediction: value[0] }),
      ...(children && {
        feature: features[feature].name,
        test: { op: '<=', threshold },
        children: children.map(restate),
      }),
    });
    return { ...result, tree: restate(result.tree) };
  });
}

export const programs = { weka, rpart, sklearn };
