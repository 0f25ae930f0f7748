import { say } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import { costRule } from '../wording/costs.ts';
import { cutoffRule } from '../wording/cutoff.ts';
import { memberLines } from '../wording/member.ts';
import { missingRule } from '../wording/summaries.ts';
import type { Model } from '../workbench/types.ts';
import { featureExpressions } from './code/features.ts';
import { type Block, blockOf } from './code/program.ts';
import { blendingPredict } from './code/python-blend.ts';
import { loadingLines } from './code/python-loading.ts';
import { helpers, literal, syntax, values } from './code/python-syntax.ts';
import { joinLines, oneLine } from './lines.ts';
import type { Exported, ExportSource } from './source.ts';

function linesOf(
  { arms, answer }: Block,
  answerOf: (id: number) => string,
  indent: string,
): string[] {
  const line = (text: string) => indent + text.replaceAll('\n', `\n${indent}`);
  const guarded = (when: string, block: Block) => [
    line(`if ${when}:`),
    ...linesOf(block, answerOf, `${indent}    `),
  ];
  const tests = arms.flatMap((arm) =>
    'when' in arm
      ? guarded(arm.when, arm.block)
      : [
          line(`branch = ${arm.route}`),
          ...arm.blocks.flatMap(([branch, block]) => guarded(`branch == ${branch}`, block)),
        ],
  );
  return [...tests, line(`return ${answerOf(answer)}`)];
}

function branchingPredict(tree: Tree, { schema }: Model): string {
  const answerOf = (id: number) => literal(schema.classes?.[tree.value(id)] ?? tree.value(id));
  const body = linesOf(blockOf(tree, syntax), answerOf, '    ');
  return ['def predict(row: dict):', '    x = features(row)', ...body].join('\n');
}

export function write({ handle, model, texts }: ExportSource): Exported {
  const { schema } = model;
  const tree = new Tree(model.tree);
  const table = handle.prepared && handle.table;
  const { expressions, notices } = featureExpressions(tree, schema, table, values);
  const entries = expressions.map(([name, value]) => `        ${literal(name)}: ${value},`);
  const features = ['def features(row):', '    return {', ...entries, '    }'].join('\n');
  const costs = costRule(model.tree, schema, texts);
  const cutoff = cutoffRule(model.tree, schema, texts);
  // Python reads `coding: …` in either of the first two lines as the file's encoding, so no name
  // of the user's stands there.
  const comments = [
    texts.output.code.pythonUse,
    missingRule(model, texts),
    texts.output.treeTitle(schema.target, tree.leaves()),
    ...memberLines(model.settings, texts),
    ...(costs ? [costs] : []),
    ...(cutoff ? [cutoff] : []),
    texts.output.code.pythonLoading,
    ...loadingLines(table).map((line) => `  ${line}`),
    ...notices.map((each) => say(each, texts)),
  ];
  const blocks = [
    `${comments.map((line) => `# ${oneLine(line)}`).join('\n')}\nimport math\nimport unicodedata`,
    ...Object.entries(helpers).flatMap(([name, code]) =>
      features.includes(`${name}(`) ? code : [],
    ),
    features,
    (tree.data.blend ? blendingPredict : branchingPredict)(tree, model),
  ];
  return { content: joinLines([blocks.join('\n\n\n')]), notices };
}
