import type * as en from '../en/engine.ts';

export const notices: typeof en.notices = {
  outOfMemory: () => '内存不足，无法生成这棵树。请减少行数或列数，或设置 --max-depth、--min-leaf。',
};
