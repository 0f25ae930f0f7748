import { type Notice, notice, refuse, say } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import { costRule } from '../wording/costs.ts';
import { cutoffRule } from '../wording/cutoff.ts';
import { memberLines } from '../wording/member.ts';
import { missingRule, rowCountOf } from '../wording/summaries.ts';
import { joinLines } from './lines.ts';
import type { Exported, ExportSource } from './source.ts';
import { anyTypeQuery } from './sql/any-type.ts';
import { dialects } from './sql/dialects.ts';
import { plainQuery } from './sql/plain.ts';
import { comment } from './sql/query.ts';

/** A `CASE` takes one branch, where a blending tree takes them all. */
function aboutBlending({ handle }: ExportSource, tree: Tree): Notice[] {
  if (!tree.data.blend || tree.leaves() === 1) return [];
  if (!handle.prepared) return [notice('sqlCannotBlend')];
  const { values, leaves } = handle.predict(handle.prepared.features);
  const differ = values.filter((value, row) => value !== tree.value(leaves[row]!)).length;
  return [notice('sqlCannotBlend'), notice('rowsDiffer', differ, values.length)];
}

export function write(source: ExportSource): Exported {
  const { model, texts, options } = source;
  const { schema, scores } = model;
  const { dialect, table } = options;
  if (dialect !== undefined && !dialects.includes(dialect))
    refuse('notOneOf', String(dialect), [...dialects]);
  if (table !== undefined && typeof table !== 'string') refuse('badTableName', String(table));

  const tree = new Tree(model.tree);
  const query = dialect ? plainQuery(source, tree, dialect) : anyTypeQuery(source, tree);
  const notices = [...aboutBlending(source, tree), ...query.notices];
  const costs = costRule(model.tree, schema, texts);
  const cutoff = cutoffRule(model.tree, schema, texts);
  const comments = [
    texts.output.treeTitle(schema.target, tree.leaves()),
    ...memberLines(model.settings, texts),
    ...(costs ? [costs] : []),
    ...(cutoff ? [cutoff] : []),
    ...query.comments,
    ...(scores.test || scores.validation
      ? [texts.output.code.sqlHeldOut(rowCountOf(scores.train))]
      : []),
    ...(tree.leaves() > 1 && !tree.data.blend ? [missingRule(model, texts)] : []),
    ...notices.map((each) => say(each, texts)),
  ];
  return { content: joinLines([...comments.map(comment), query.text]), notices };
}
