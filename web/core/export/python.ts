import { say } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import { missingRule } from '../wording/summaries.ts';
import type { Model } from '../workbench/types.ts';
import { featureExpressions } from './code/features.ts';
import { statements } from './code/program.ts';
import { blendingPredict } from './code/python-blend.ts';
import { dialect, helpers, literal, values } from './code/python-dialect.ts';
import type { Exported, ExportSource } from './index.ts';
import { joinLines, oneLine } from './lines.ts';

function branchingPredict(tree: Tree, { schema }: Model): string {
  const body = Array.from(statements(tree, dialect), (statement) => {
    const indent = '    '.repeat(statement.level + 1);
    if ('when' in statement)
      return `${indent}if ${statement.when.replaceAll('\n', `\n${indent}`)}:`;
    const value = tree.value(statement.answer);
    return `${indent}return ${literal(schema.classes?.[value] ?? value)}`;
  });
  return ['def predict(row: dict):', '    x = features(row)', ...body].join('\n');
}

export function write({ bench, model, texts }: ExportSource): Exported {
  const { schema } = model;
  const tree = new Tree(model.tree);
  const table = bench.prepared && bench.table;
  const { expressions, notices } = featureExpressions(tree, schema, table, values);
  const entries = expressions.map(([name, value]) => `        ${literal(name)}: ${value},`);
  const features = ['def features(row):', '    return {', ...entries, '    }'].join('\n');
  // Python reads `coding: …` in either of the first two lines as the file's encoding, so no name
  // of the user's stands there.
  const comments = [
    texts.output.code.pythonUse,
    missingRule(model, texts),
    texts.output.treeTitle(schema.target, tree.leaves()),
    ...notices.map((each) => say(each, texts)),
  ];
  const blocks = [
    `${comments.map((line) => `# ${oneLine(line)}`).join('\n')}\nimport math`,
    ...Object.entries(helpers).flatMap(([name, code]) =>
      features.includes(`${name}(`) ? code : [],
    ),
    features,
    (tree.data.blend ? blendingPredict : branchingPredict)(tree, model),
  ];
  return { content: joinLines([blocks.join('\n\n\n')]), notices };
}
