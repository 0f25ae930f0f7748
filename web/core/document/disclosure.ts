// What a tree alone may tell of its table: the columns and values of its own questions, and its
// classes. Each part is rebuilt field by field, so a new field is a type error until it is judged.
import {
  type Definition,
  definitions,
  type Settings,
  settingNames,
} from '../settings/definitions.ts';
import { conventionsOf, inputsOf } from '../table/schema.ts';
import type { Feature, Schema, Table } from '../table/types.ts';
import { isNumber } from '../table/values/numbers.ts';
import { featuresAsked } from '../tree/asked.ts';
import { Tree } from '../tree/tree.ts';
import type { NodeOutline, Path, Question } from '../tree/types.ts';
import type { View } from '../work.ts';
import type { Model, ModelOutline } from '../workbench/types.ts';
import { outlineOf } from './outline.ts';

/** Parts of a tree that can name other columns and values, and so go only when asked for. */
export interface Extras {
  surrogates: boolean;
  ghosts: boolean;
}
export const NO_EXTRAS: Extras = { surrogates: false, ghosts: false };

type Judged<T> = Record<keyof T, unknown> & T;

/** The values that the questions name, by feature. */
function valuesAsked(questions: Question[]): Map<string, Set<string>> {
  const asked = new Map<string, Set<string>>();
  for (const question of questions) {
    for (const name of featuresAsked(question)) {
      const values = asked.get(name) ?? new Set();
      asked.set(name, values);
      if (question.test.op === 'in')
        for (const value of question.test.groups.flat()) values.add(value);
    }
  }
  return asked;
}

const questionsIn = (nodes: NodeOutline[]) =>
  nodes.flatMap(({ split }) => (split ? [split, ...split.surrogates] : []));
const unlessEmpty = <Item>(items?: Item[]) => (items?.length ? items : undefined);

/** A value that no question names is treated like one never seen, so it need not be listed. */
function featureAsked(feature: Feature, values: Set<string>): Judged<Feature> {
  const { name, type, levels, recipe, date, time } = feature;
  const named = levels.filter((level) => values.has(level));
  // Merged spellings are cells of the table that no question shows.
  return { name, type, levels: named, recipe, date, time, aliases: undefined };
}

/** A missing marker that only other columns hold is a cell of theirs. A number must be kept. */
function conventionsAsked(table: Table, features: Feature[]): Schema['conventions'] {
  const conventions = conventionsOf(table, features);
  const inputs = new Set(features.flatMap(inputsOf));
  const columns = table.columns.filter(({ name }) => inputs.has(name));
  const needed = (marker: string) =>
    columns.some(
      ({ cells }) => cells.words.includes(marker) || (cells.numbers && isNumber(marker)),
    );
  const missingMarkers = unlessEmpty(conventions?.missingMarkers?.filter(needed));
  return conventions && { ...conventions, missingMarkers };
}

function schemaAsked(
  schema: Schema,
  asked: Map<string, Set<string>>,
  table?: Table,
): Judged<Schema> {
  const features = schema.features.flatMap((feature) => {
    const values = asked.get(feature.name);
    return values ? featureAsked(feature, values) : [];
  });
  const inputs = new Set(features.flatMap(inputsOf));
  return {
    target: schema.target,
    classes: schema.classes,
    classNames: schema.classNames,
    features,
    conventions: table ? conventionsAsked(table, features) : schema.conventions,
    spellings: unlessEmpty(schema.spellings?.filter(([name]) => inputs.has(name))),
    padded: unlessEmpty(schema.padded?.filter((name) => inputs.has(name))),
    headings: unlessEmpty(schema.headings?.filter(([name]) => inputs.has(name))),
  };
}

/** Lists and records keep only the texts among `known`; undefined where nothing is left. */
function among(value: unknown, known: Set<string>): unknown {
  if (typeof value === 'string') return known.has(value) ? value : undefined;
  if (!(value instanceof Object)) return value;
  const isList = Array.isArray(value);
  const kept = Object.entries(value)
    .map(([key, inner]) => [key, among(inner, known)] as const)
    .filter(([key, inner]) => inner !== undefined && (isList || known.has(key)));
  if (kept.length === 0) return undefined;
  return isList ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}

function settingsAsked(settings: Settings, { target, classes, features }: Schema): Settings {
  const known = new Set([
    target,
    ...(classes ?? []),
    ...features.flatMap(({ name, levels }) => [name, ...levels]),
  ]);
  const kept = settingNames.map((name) => {
    const { kind, initial }: Definition = definitions[name];
    const namesNothing =
      kind === 'choice' || kind === 'draw' || (kind === 'costs' && settings[name] === 'balanced');
    return [name, namesNothing ? settings[name] : (among(settings[name], known) ?? initial)];
  });
  return Object.fromEntries(kept);
}

/** `table`: the one that the model was trained on, if it is at hand. */
export function disclosed(model: Model, extras: Extras, table?: Table): ModelOutline {
  const outline = outlineOf(model, { ghosts: extras.ghosts });
  const nodes = outline.tree.nodes.map((node) =>
    node.split && !extras.surrogates ? { ...node, split: { ...node.split, surrogates: [] } } : node,
  );
  const asked = valuesAsked(questionsIn(nodes));
  const schema = schemaAsked(outline.schema, asked, table);
  // An imputed category that no question names is routed like a missing value.
  const fills = outline.tree.fills.filter(([name, value]) =>
    typeof value === 'number' ? asked.has(name) : asked.get(name)?.has(value),
  );
  return {
    ...outline,
    schema,
    settings: settingsAsked(outline.settings, schema),
    tree: { ...outline.tree, nodes, fills },
  };
}

/** The columns of which `schema` tells more than `least` does: their names, or further values. */
export function columnsBeyond(least: Schema, schema: Pick<Schema, 'features'>): string[] {
  const told = new Map(least.features.map(({ name, levels }) => [name, levels.length]));
  const more = schema.features.filter(({ name, levels }) => levels.length > (told.get(name) ?? -1));
  return [...new Set(more.flatMap(inputsOf))];
}

/** Of a view, what a tree without rows can show. A path may be left from an earlier tree. */
export function viewOfTreeAlone(model: Pick<Model, 'tree'>, view: View): View {
  const tree = new Tree(model.tree);
  const inTree = (path?: Path) => {
    const id = path && tree.find(path);
    if (id === undefined || model.tree.nodes.ghost[id]) return undefined;
    return tree.path(id);
  };
  const { tab, layout, measure, digits } = view;
  return {
    selected: inTree(view.selected),
    focus: inTree(view.focus),
    tab: tab === 'rules' ? tab : undefined,
    layout,
    measure,
    digits,
  };
}
