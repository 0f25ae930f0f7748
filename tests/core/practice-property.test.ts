// Whatever the table and the method, a student who is always right ends with the engine's tree.
import { expect, test } from 'vitest';
import { WORKING } from '../../web/core/practice/marking.ts';
import { definitions } from '../../web/core/settings/definitions.ts';
import { ROOT, Tree } from '../../web/core/tree/tree.ts';
import { branchCondition, conditionText, groupsText } from '../../web/core/wording/conditions.ts';
import { randomSource } from '../support/random.ts';
import { combinations, randomFit } from '../support/random-fits.ts';
import { sketch } from '../support/sketch.ts';
import { sit } from '../support/students.ts';
import { trainTable } from '../support/train.ts';

const LEVELS = ['scores', 'none', 'all', 'none'];

/** Each algorithm with each pruning method. The ways with missing values take turns. */
const WAYS = definitions.missing.values.length;
const methods = combinations.filter(({ seed }) => seed % WAYS === Math.floor(seed / WAYS) % WAYS);

const partsOf = (key) => key.split('/')[1];
const nodeAt = (tree, way) =>
  way
    .split('.')
    .slice(1)
    .reduce((id, branch) => tree.children(id, { ghosts: true })[branch], ROOT);

/** The right answer to the open question, from the engine and not from the exercise. */
function rightAnswer(fitted, { step }, line) {
  const final = new Tree(fitted.model.tree);
  const stage = { splits: final.data.splitOrder.length };
  const grown = new Tree(fitted.stage(stage).tree);
  const { classes, features } = fitted.model.schema;
  const name = partsOf(line.key);
  const index = Number(/^prune(\d+)/.exec(step.key)?.[1] ?? final.data.nodes.decisionAt[step.node]);
  if (name.startsWith('answer')) {
    const later = step.part === 'pruning' && fitted.model.settings.prune !== 'pre';
    const tree = later ? new Tree(fitted.stage({ decisions: index }).tree) : grown;
    const value = tree.value(nodeAt(grown, name));
    return classes ? { id: `${value}` } : { figure: value };
  }
  if (step.part === 'pruning') {
    const decision = final.decision(index);
    if (name === 'verdict') return { id: decision.verdict };
    if (name === 'degrees') return { figure: fitted.chiSquareTest(step.node).degrees };
    return { figure: decision[{ link: 'alpha', statistic: 'asSubtree' }[name] ?? name] };
  }
  const { split } = grown.node(step.node);
  const why = fitted.explain(step.node, stage);
  if (name === 'stop') return { id: split ? 'on' : 'stop' };
  if (name === 'impurity') return { figure: why.node.impurity };
  if (name === 'average') return { figure: why.averageGain };
  if (name === 'split' && !split) return { id: 'none' };
  const [column, , part] = name.split('.');
  const feature = name === 'split' ? split.feature : features[column].name;
  const { question, arithmetic } = why.candidates.find((one) => one.feature === feature);
  if (name === 'split') {
    return line.options.find(({ id }) => features[id.split('.')[0]].name === feature);
  }
  if (!part) {
    const { groups } = question.test;
    const condition = conditionText(branchCondition(question, 0));
    return line.options.find(({ label }) =>
      groups ? label === groupsText(groups) : condition.endsWith(label),
    );
  }
  const tally = part === 'known' ? arithmetic.known : arithmetic.branches[part.slice(1)];
  return { figure: tally?.impurity ?? arithmetic[part === 'share' ? 'knownShare' : part] };
}

async function exerciseOf(seed, given, arithmetic) {
  const { workbench, fit, table } = await randomFit(seed, { ...given, oblique: 'off' }, [9, 14]);
  const plan = { settings: fit.settings };
  return { workbench, table, plan, student: await sit(workbench, plan, { arithmetic }) };
}

const shown = ({ sheet }) => sketch(new Tree(sheet.scene.tree));

test.each(methods)('a perfect student grows the engine’s tree: $name', async (combination) => {
  const { seed, settings } = combination;
  const { workbench, student } = await exerciseOf(seed, settings, LEVELS[seed % LEVELS.length]);
  while (student.sheet.step) {
    const line = student.open;
    if (!line) {
      await student.next();
      continue;
    }
    const { id, figure } = rightAnswer(workbench, student.sheet, line);
    const marked = await student.type(id ?? figure.toFixed(14));
    expect(marked.state, `${line.key}: ${marked.feedback}`).toBe('unaided');
  }
  expect(shown(student)).toBe(sketch(new Tree(workbench.model.tree)));
  expect(student.sheet.scene.veils.size).toBe(0);
  expect(student.sheet.revision.weaknesses).toEqual([]);
});

test.each(methods.filter((_, at) => at % 2 === 0))(
  'a student who guesses is led through their own ties: $name',
  async ({ seed, settings }) => {
    const { pick } = randomSource(seed);
    const { student, table, plan } = await exerciseOf(seed, settings, seed % 5 ? 'none' : 'all');
    const picks = new Map();
    while (student.sheet.step) {
      const line = student.open;
      const untried = line?.options?.filter(({ tried }) => !tried);
      if (!line) await student.next();
      else if (!untried) await student.enter(WORKING);
      else {
        const { id, label } = pick(untried);
        const marked = await student.type(id);
        if (marked && marked.state !== 'open') picks.set(line.key, label);
      }
    }
    const { choices } = student.sheet.revision;
    const own = await trainTable(table, { ...plan, choices });
    const tree = new Tree(own.model.tree);
    expect(shown(student)).toBe(sketch(tree));

    // Each split of that tree is the one that was picked, and gains no less than its feature's best.
    const stage = { splits: tree.data.splitOrder.length };
    const grown = new Tree(own.stage(stage).tree);
    for (const [key, label] of picks) {
      if (partsOf(key) !== 'split') continue;
      const id = nodeAt(grown, key.split('/')[0]);
      const { candidates } = own.explain(id, stage);
      const taken = candidates.find((one) => one.taken);
      if (!taken) continue;
      expect(label.split(' ')[0]).toBe(taken.feature);
      const best = candidates.find(({ standing }) => standing === 'best').arithmetic;
      if (own.model.settings.criterion !== 'gain-ratio' && !best.charge) {
        expect(taken.arithmetic.score).toBeCloseTo(best.score, 5);
      }
    }
  },
);
