import { sampleById } from '../index.ts';
import type { LessonPage } from './types.ts';

const tan = { sample: 'tan-xyz', settings: sampleById('tan-xyz').settings };
const view = { tab: 'compare', compare: 'best' } as const;
const penguins = (maxDepth: number): Pick<LessonPage, 'sample' | 'settings'> => ({
  sample: 'penguins',
  settings: { algorithm: 'cart', missing: 'best-side', test: 0.2, maxDepth },
});

export const pages: LessonPage[] = [
  {
    ...tan,
    settings: { ...tan.settings, maxDepth: 1 },
    slide: ['ranking', 'impurity'],
    en: 'Greedy growth asks whatever helps most right now. Of the 200 cases in Tan’s table, asking X leaves 100 errors, Y leaves 80 and Z leaves 60. So it asks Z.',
    zh: '贪心算法每次都选眼前最有用的属性。Tan 的这张表有 200 个样本：按 X 划分错 100 个，按 Y 错 80 个，按 Z 错 60 个，于是选 Z。',
  },
  {
    ...tan,
    view: { selected: [{ feature: 'Z', branch: '0' }] },
    slide: ['ranking', 'impurity'],
    en: 'Under Z, no second question helps: whichever is asked, the majority stays the same. The greedy tree ends with 4 leaves and still makes 60 errors.',
    zh: '选了 Z 之后，再问什么都没有用：无论怎样划分，多数类都不变。贪心得到的树有 4 个叶结点，仍然错 60 个。',
  },
  {
    ...tan,
    settings: { ...tan.settings, growth: 'optimal' },
    slide: [],
    en: 'Now search all trees of this depth. The best starts with X, which alone gains nothing, and then asks Y. It makes 20 errors, and the search proves that none makes fewer.',
    zh: '改为在同样深度的所有树中搜索。最优树先问单独看毫无用处的 X，再问 Y，只错 20 个；搜索还证明了不可能更少。',
  },
  {
    ...tan,
    view,
    slide: [],
    en: 'With the same 4 leaves, 60 errors against 20. X and Y tell the class only together, which growth that looks one step ahead cannot see.',
    zh: '同样是 4 个叶结点，一棵错 60 个，一棵错 20 个。X 和 Y 合起来才能判断类别，只看一步的贪心算法发现不了。',
  },
  {
    ...penguins(2),
    view,
    slide: ['scores'],
    en: 'Does it last on new rows? Hold out 69 penguins. At depth 2 it does: the best tree cuts training errors from 12 to 6, and test errors from 1 to 0.',
    zh: '对新样本也更好吗？留出 69 只企鹅作测试。深度为 2 时确实如此：最优树把训练错误从 12 个降到 6 个，测试错误从 1 个降到 0 个。',
  },
  {
    ...penguins(3),
    view,
    slide: ['scores'],
    en: 'At depth 3, training errors fall from 8 to 1, yet test errors rise from 0 to 1. The proof covers the training rows only: best there need not be best on new ones.',
    zh: '深度为 3 时，训练错误从 8 个降到 1 个，测试错误却从 0 个升到 1 个。证明只针对训练集：训练集上最优，在新样本上未必最优。',
  },
];
