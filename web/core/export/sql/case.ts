// Blocks of tests as nested CASEs, in which each test is written once.
import type { Arm, Block } from '../code/program.ts';

/** SQL Server refuses more than 10, and SQLite about 15. A test may hold a CASE of its own. */
const DEEPEST = 8;

/** Where a test goes on to another line. A line break itself may be part of a user's text. */
const BREAK = '\0';

/** A CASE inside a test, with one arm a line. */
export const chain = (cases: [when: string, then: string | number][], otherwise: string | number) =>
  [
    'CASE',
    ...cases.map(([when, then]) => `WHEN ${when} THEN ${then}`),
    `ELSE ${otherwise} END`,
  ].join(BREAK);

const tests = (arm: Arm) =>
  'when' in arm
    ? [arm]
    : arm.blocks.map(([branch, block]) => ({ when: `${arm.route} = ${branch}`, block }));

/** `answerOf` may end in a comment, since nothing follows it on its line. */
export function caseOf(root: Block, answerOf: (id: number) => string, margin: string): string {
  const lines: string[] = [];
  const put = (depth: number, text: string) => {
    const indent = margin + '  '.repeat(depth);
    lines.push(indent + text.replaceAll(BREAK, `\n${indent}    `));
  };

  /** With no nesting left, each answer repeats the tests on its way. */
  function flat({ arms, answer }: Block, depth: number, guards: string[]): void {
    for (const { when, block } of arms.flatMap(tests)) flat(block, depth, [...guards, when]);
    const lead = guards.length > 0 ? `WHEN ${guards.join(`${BREAK}AND `)} THEN` : 'ELSE';
    put(depth, `${lead} ${answerOf(answer)}`);
  }

  function nested(lead: string, block: Block, depth: number): void {
    const { arms, answer } = block;
    const [first] = arms;
    const inner = depth + 1;
    if (!first) {
      put(depth, lead + answerOf(answer));
      return;
    }
    if (inner >= DEEPEST) {
      put(depth, `${lead}CASE`);
      flat(block, inner, []);
    } else if ('route' in first) {
      put(depth, `${lead}CASE (${first.route})`);
      for (const [branch, each] of first.blocks) nested(`WHEN ${branch} THEN `, each, inner);
      nested('ELSE ', { arms: arms.slice(1), answer }, inner);
    } else {
      put(depth, `${lead}CASE`);
      const routed = arms.findIndex((arm) => 'route' in arm);
      const tested = routed < 0 ? arms : arms.slice(0, routed);
      for (const arm of tested.flatMap(tests)) nested(`WHEN ${arm.when} THEN `, arm.block, inner);
      nested('ELSE ', { arms: arms.slice(tested.length), answer }, inner);
    }
    put(depth, 'END');
  }

  nested('', root, 0);
  return lines.join('\n');
}
