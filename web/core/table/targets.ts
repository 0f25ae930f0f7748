// Which columns someone is likely to want predicted. The library's default (roles.ts) is released
// behaviour; the page starts on the best of these, and the command line names them.
import { type Notice, notice } from '../text/notice.ts';
import { countHint } from './count-hints.ts';
import { limits } from './limits.ts';
import { defaultTarget, hasTargetName, mayBeTarget, targetType, whyLeftOut } from './roles.ts';
import { type Column, MISSING_CODE, type Table } from './types.ts';
import { categoriesOf } from './values/convert.ts';

const anyWord = (words: string) => new RegExp(`(^| )(${words.trim().split(/\s+/).join('|')})( |$)`);
const OUTCOMES = [
  anyWord(`target label class outcome result decision verdict diagnosis default(ed)? fraud(ulent)?
    churn(ed)? surviv(ed|al) died death approved accepted admit(ted)? passed bought buys? purchased
    subscribed converted clicked cancell?ed readmitted spam disease stroke attrition exited
    retained hired would will`),
  /^(left|response|(loan )?status)$|违约|流失|欺诈|诊断|结果|类别|标签|是否(购买|通过|录取|患|愿意)/,
];
const QUANTITIES = [
  anyWord('price sales salary income revenue charges score grade quality rating risk satisfaction'),
  /价格|房价|销量|收入|成绩|等级|满意/,
];
const COMMENT_BOXES = [
  anyWord('comments? suggestions? feedback remarks? notes? thoughts anything explain describe why'),
  /建议|意见|留言|备注|其他/,
];

const POINTS = {
  usualName: 8,
  outcomeName: 3,
  quantityName: 1,
  last: 3,
  first: 1,
  /** Files without a header often begin with the class, and are sorted by it. */
  firstAndSorted: 1.5,
  /** With no names to go by, the one column of words among numbers is usually the class. */
  onlyWords: 2.5,
  twoClasses: 2,
  fewClasses: 1.5,
  manyClasses: -1,
};
const FEW_CLASSES = 12;
const FEWEST_COMMENTS = 3;
const WORTH_SHOWING = 2;
const MOST_SHOWN = 4;
/** A rival is worth a notice with this many points, and no further than `CLOSE` behind. */
const WORTH_NAMING = 3;
const CLOSE = 1.5;

/** In lower case, with a blank between its words. */
const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
const isNamed = ({ name }: Column, patterns: RegExp[]) =>
  patterns.some((pattern) => pattern.test(wordsOf(name)));

/** Free text: most answers are given once, and it is named so or often left empty. */
function isCommentBox(column: Column): boolean {
  if (column.type === 'numeric') return false;
  const { codes, levels } = categoriesOf(column);
  if (levels.length < FEWEST_COMMENTS) return false;
  const counts = new Uint32Array(levels.length);
  for (const code of codes) if (code !== MISSING_CODE) counts[code]!++;
  const once = counts.filter((count) => count === 1).length;
  const filled = counts.reduce((sum, count) => sum + count, 0);
  return (
    once >= levels.length / 2 && (isNamed(column, COMMENT_BOXES) || filled < 0.8 * codes.length)
  );
}

/** Undefined for a regression. */
const classCount = (column: Column) =>
  targetType(column) === 'categorical' ? categoriesOf(column).levels.length : undefined;

function isPossible(column: Column): boolean {
  if (column.role || whyLeftOut(column) || !mayBeTarget(column) || isCommentBox(column))
    return false;
  const classes = classCount(column);
  // An outcome with one value is a fault in the table, which the user should hear of.
  if (classes === 1) return isNamed(column, OUTCOMES);
  return classes === undefined || classes <= limits.classes;
}

function isSorted(column: Column): boolean {
  const { codes, levels } = categoriesOf(column);
  return codes.filter((code, row) => code !== codes[row - 1]).length === levels.length;
}

function pointsOf(column: Column, possible: Column[], { reading, columns }: Table): number {
  const classes = classCount(column);
  const few = classes !== undefined && classes <= FEW_CLASSES;
  const first = column === possible[0];
  const last = column === possible.at(-1);
  const onlyWords =
    !reading.header && possible.every((each) => (each.type === 'numeric') !== (each === column));
  // Beside an x, a y is only the second coordinate.
  const isY = wordsOf(column.name) === 'y';
  const hasX = isY && columns.some(({ name }) => wordsOf(name) === 'x');
  const holds: Record<keyof typeof POINTS, boolean> = {
    usualName: hasTargetName(column),
    outcomeName: few && (isNamed(column, OUTCOMES) || (isY && !hasX)),
    quantityName: isNamed(column, QUANTITIES) && !(last && few),
    last,
    first,
    firstAndSorted: first && few && !reading.header && isSorted(column),
    onlyWords,
    twoClasses: classes === 2,
    fewClasses: few && classes > 2,
    manyClasses: classes !== undefined && !few && !onlyWords,
  };
  const earned = Object.entries(POINTS).filter(([sign]) => holds[sign as keyof typeof POINTS]);
  return earned.reduce((sum, [, points]) => sum + points, 0);
}

/** Best first; a draw goes to the usual default, then to the later column. */
function ranked(table: Table, usual: Column) {
  const { weight } = countHint(table);
  const possible = table.columns.filter((column) => column.name !== weight && isPossible(column));
  return possible
    .map((column) => ({ column, points: pointsOf(column, possible, table) }))
    .reverse()
    .sort((a, b) => b.points - a.points || +(b.column === usual) - +(a.column === usual));
}

const isCertain = (usual: Column) => usual.role === 'target' || hasTargetName(usual);

/** The best comes first. There is just one where the table leaves no doubt. */
export function likelyTargets(table: Table): string[] {
  const free = table.columns.filter(({ name, role }) => !role && name !== countHint(table).weight);
  const declared = table.columns.find(({ role }) => role === 'target');
  const usual = declared ?? defaultTarget(free.length > 0 ? free : table.columns);
  const likely = isCertain(usual) ? [] : ranked(table, usual);
  const shown = likely.filter(({ points }) => points >= WORTH_SHOWING).slice(0, MOST_SHOWN);
  return shown.length > 0 ? shown.map(({ column }) => column.name) : [usual.name];
}

/** Names the close rivals of a target that nobody chose. */
export function aboutRivals(table: Table, target: string): Notice[] {
  const taken = table.columns.find(({ name }) => name === target);
  if (!taken || isCertain(taken)) return [];
  const all = ranked(table, taken);
  const own = all.find(({ column }) => column === taken)?.points ?? 0;
  const rivals = all
    .filter(
      ({ column, points }) => column !== taken && points >= Math.max(WORTH_NAMING, own - CLOSE),
    )
    .slice(0, MOST_SHOWN - 1)
    .map(({ column }) => column.name);
  return rivals.length > 0 ? [notice('otherTargets', rivals)] : [];
}
