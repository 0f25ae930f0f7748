// A call names a forest by its plan, on the table of the call's tree. It is grown once, and kept.

import { wrap } from 'comlink';
import { FittedForest } from '../../core/forest/fitted-forest.ts';
import type { Forest } from '../../core/forest/forest.ts';
import { memberPlan } from '../../core/forest/member.ts';
import { SavedForest } from '../../core/forest/saved-forest.ts';
import { sketchOf } from '../../core/forest/sketch.ts';
import type { Helper } from '../../core/forest/types.ts';
import type { MapRequest } from '../../core/map/survey.ts';
import { surveyVote } from '../../core/map/vote.ts';
import { applySchema, tableOf } from '../../core/table/index.ts';
import { Tree } from '../../core/tree/tree.ts';
import type { Plan } from '../../core/workbench/types.ts';
import type { Assistant } from '../worker/assistant.ts';
import type { Context } from '../worker/context.ts';

/** Compare goes back and forth between bagging and a random forest. They share the memory. */
const KEPT = 2;
const MEMORY_LIMIT = 1e9;

let kept: { key: string; forest: FittedForest }[] = [];

/** With the members that it has so far. */
function startedOn({ workbench, fitted: { table } }: Context, plan: Plan): FittedForest {
  const { settings, recipes, classNames } = memberPlan(plan, 1);
  const key = JSON.stringify([Object.entries(settings).sort(), recipes, classNames]);
  const onTable = kept.filter(({ forest }) => forest.table === table);
  const found = onTable.find((one) => one.key === key) ?? {
    key,
    forest: new FittedForest(workbench, table, { settings, recipes, classNames }),
  };
  const staying = [found, ...onTable.filter((one) => one !== found)].slice(0, KEPT);
  for (const one of kept) if (!staying.includes(one)) one.forest.dispose();
  kept = staying;
  return found.forest;
}

async function helperAt(port: MessagePort, { table, plan }: FittedForest): Promise<Helper> {
  const assistant = wrap<Assistant>(port);
  await assistant.startForest(table, plan);
  return (member) => assistant.pack(member);
}

/** With all its members. For other modules of the worker: a forest cannot cross to the page. */
export function forestOf(context: Context, plan: Plan, ports: MessagePort[] = []) {
  const forest = startedOn(context, plan);
  const helpers = ports.map((port) => helperAt(port, forest));
  return forest.grow({ ...context.control, helpers, memoryLimit: MEMORY_LIMIT });
}

const opened = new WeakMap<object, SavedForest>();

/** The one that the call's tree was saved with, if it has no rows to grow it from. */
export async function wholeForest(context: Context, plan: Plan): Promise<Forest> {
  const { tree, workbench } = context;
  const { model } = tree;
  if (!model.forest) return forestOf(context, plan);
  if (!opened.has(tree)) opened.set(tree, new SavedForest(workbench, model, model.forest));
  return opened.get(tree)!;
}

export const fingerprint = async (context: Context, plan: Plan) =>
  (await wholeForest(context, plan)).fingerprint();

export const members = async (context: Context, plan: Plan) =>
  (await wholeForest(context, plan)).data();

/** Of the call's own tree. */
export const bag = ({ fitted }: Context) => fitted.bag();

export async function grow(context: Context, plan: Plan, ports: MessagePort[]): Promise<void> {
  await forestOf(context, plan, ports);
}

export function roundsAfter(context: Context, plan: Plan, members: number) {
  return startedOn(context, plan).rounds.slice(members);
}

export function stability(context: Context, plan: Plan, members: number) {
  return startedOn(context, plan).stability(context.fitted, members);
}

export function sketches(context: Context, plan: Plan, members: number) {
  const forest = startedOn(context, plan);
  return Array.from({ length: members }, (_, at) => {
    const member = forest.tree(at + 1);
    const sketch = sketchOf(new Tree(member.model.tree));
    member.dispose();
    return sketch;
  });
}

export function importance(context: Context, plan: Plan, members: number) {
  return startedOn(context, plan).importance(context.control, members);
}

export function survey(context: Context, plan: Plan, members: number, request: MapRequest) {
  return surveyVote(context.fitted, startedOn(context, plan), members, request);
}

export async function votes(context: Context, plan: Plan, cells: Map<string, string>) {
  const forest = await wholeForest(context, plan);
  const row = tableOf([...cells.keys()], [[...cells.values()]]);
  return forest.votes(applySchema(row, forest.model.schema).features);
}
