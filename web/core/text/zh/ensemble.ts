import type * as en from '../en/ensemble.ts';

export const notices: typeof en.notices = {
  notADraw: (given) => `候选属性数不能是“${given}”。请给出不小于 1 的整数、sqrt 或 all。`,
  noSuchMember: () => '森林中没有这个编号的树。编号应在 1 到树的数量之间。',
  forestIsGreedy: () =>
    '森林中的树是贪心生成的。请选择自动生长（--growth automatic），或不使用森林（--trees）。',
  forestTooLarge: (trees, bytes, most) =>
    `${trees} 棵这样的树约需 ${Math.ceil(bytes / 1e6)} MB 内存，而现在只容得下 ${most} 棵。请减少树的数量（--trees），或设置叶结点最少样本数（--min-leaf）或最大深度（--max-depth）。`,
};
