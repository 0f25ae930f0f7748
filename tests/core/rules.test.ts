import { expect, test } from 'vitest';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { ruleMatcher } from '../../web/core/wording/rules.ts';
import { readNumber, roundsTo } from '../support/equations.ts';
import { combinations, randomFit } from '../support/random-fits.ts';
import { sample, train } from '../support/train.ts';

const COMPARE = {
  '<': (a, b) => a < b,
  '≤': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '≥': (a, b) => a >= b,
};
const numberOf = (text) => Number(text.replace('−', '-'));

/** A feature's value or a sum such as `0.4·x1 − x2`; NaN if one is missing. */
function subjectValue(subject, row) {
  const terms = subject.replaceAll(' − ', ' + −').split(' + ');
  return terms.reduce((total, term) => {
    const [, sign, size = 1, name] = /^(−?)(?:(.*)·)?(.*)$/.exec(term);
    return total + (sign ? -size : +size) * (row[name] === '' ? Number.NaN : row[name]);
  }, 0);
}

/** Applies one printed condition to a row of the table as it was typed. */
function holds(printed, row) {
  const clause = printed.replace(/ \(or missing\)$|（或缺失）$/, '');
  const orMissing = clause !== printed;
  const [, name, values] = /^(\w+) (?:= |∈ \{)(.*?)\}?$/.exec(clause) ?? [];
  if (name) return row[name] === '' ? orMissing : values.split(', ').includes(row[name]);
  const [, from, fromSign, subject, sign, bound] = /^(?:(\S+) ([<≤]) )?(.+) ([<≤>≥]) (\S+)$/.exec(
    clause,
  );
  const value = subjectValue(subject, row);
  if (Number.isNaN(value)) return orMissing;
  return (
    COMPARE[sign](value, numberOf(bound)) && (!from || COMPARE[fromSign](numberOf(from), value))
  );
}

function readRules(text) {
  return Array.from(
    text.matchAll(/^\d+\. (?:(?:IF|如果) (.*)(?: THEN|，那么)|ALWAYS|总是) .* \[(.*)\]$/gm),
    ([, clauses, facts]) => {
      const [rows, parts] = facts.split('; ');
      const counted = /^(?:weight |权重 )?([\d.,e-]+)/.exec(rows)?.[1] ?? '0';
      const explained = /as written|直接符合/.test(parts);
      const [fitting, ...others] = explained
        ? parts.split(/, |，/).map((part) => part.split(' ')[0])
        : [counted];
      return { clauses: clauses?.split(/ AND | 且 /) ?? [], counted, fitting, others };
    },
  );
}

const ways = new Set();

test.each(combinations)(
  'a printed rule selects the rows that it counts: $name',
  async ({ seed, settings }) => {
    const { workbench, tree, header, body } = await randomFit(seed, settings, [40, 160]);
    const { content } = await exportTree(
      workbench,
      'rules',
      seed % 3 ? languages.en : languages.zh,
    );
    const rules = readRules(content);
    const leaves = [...tree.walk()].filter((id) => tree.isLeaf(id));
    expect(rules).toHaveLength(leaves.length);
    const rowAt = (row) => Object.fromEntries(header.map((name, at) => [name, body[row][at]]));
    // A counted row may be in training for part of its count.
    const atRoot = workbench.rowsAt(0);
    const training = Array.from(atRoot.rows, (row, at) => [row, rowAt(row), atRoot.weights[at]]);
    rules.forEach(({ clauses, counted, fitting, others }, at) => {
      const selected = training.filter(([, row]) => clauses.every((clause) => holds(clause, row)));
      const atLeaf = new Set(workbench.rowsAt(leaves[at]).rows);
      const weight = selected.reduce((sum, [, , each]) => sum + each, 0);
      expect(roundsTo(weight, fitting), `${weight} fit ${clauses}, not ${fitting}`).toBe(true);
      expect(selected.filter(([row]) => !atLeaf.has(row))).toEqual([]);
      expect(others.length > 0).toBe(atLeaf.size > selected.length);
      const total = others.reduce((sum, part) => sum + readNumber(part), readNumber(fitting));
      expect(roundsTo(total, counted), `${total} for ${counted}`).toBe(true);
    });
    for (const [way] of content.matchAll(
      /a surrogate split(?=[,;])|default branch(?=[,;])|among branches(?=;)|\(or missing/g,
    ))
      ways.add(way);
  },
);

test('those rules met rows that came in each way', () => {
  expect(ways.size).toBe(4);
});

test('a rule says how many of its rows surrogates sent', async () => {
  const table =
    'a,b,y\n1,1,p\n2,2,p\n3,3,p\n4,7,p\n,1,p\n7,6,q\n8,8,q\n9,9,q\n,9,q\n,8,q\n,,q\n10,10,q\n11,11,q';
  const { workbench } = await train(
    table,
    { numeric: ['a', 'b'], maxDepth: 1 },
    { choices: [{ path: [], split: { feature: 'a' } }] },
  );
  const { content } = await exportTree(workbench, 'rules', languages.en);
  expect(content).toContain(
    'IF a ≤ 5.5 THEN y = p  [5 rows; 4 fit as written, 1 came by a surrogate split;',
  );
  expect(content).toContain(
    'IF a > 5.5 THEN y = q  [8 rows; 5 fit as written, 2 came by a surrogate split, 1 came by the default branch;',
  );
});

test('a rule says what part of shared rows it has', async () => {
  const { workbench } = await train(sample('watermelon-2.0a'), { algorithm: 'id3', maxDepth: 1 });
  expect((await exportTree(workbench, 'rules', languages.en)).content).toContain(
    'IF 纹理 = 清晰 THEN 好瓜 = 是  [7.933 rows; 7 fit as written, 0.933 is its part of 2 rows shared among branches;',
  );
});

test.each([
  ['', true],
  ['FEMALE age', true],
  ['sex=female', true],
  ['sex = male', false],
  ['age <= 30', true],
  ['ａｇｅ fare', false],
])('a search for “%s” finds a rule: %s', (query, found) => {
  expect(ruleMatcher(query)('Sex = female and 6.5 < Age ≤ 30 Survived = 1')).toBe(found);
});
