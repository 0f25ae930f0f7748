import type { LessonPage } from './types.ts';

const sample = 'titanic';
const heldOut = { algorithm: 'cart', test: 0.2 } as const;

export const pages: LessonPage[] = [
  {
    sample,
    settings: { ...heldOut, maxDepth: 1 },
    slide: ['ranking'],
    en: 'A fifth of the passengers are set aside as a test: the tree never sees them. One question, Sex, already does far better than guessing that everyone died, and about as well on the test rows as in training.',
    zh: '留出五分之一的乘客作测试集，训练时完全不用。只问一个问题（Sex），就远胜于“全猜遇难”，而且测试精度与训练精度相差不大。',
  },
  {
    sample,
    settings: { ...heldOut, maxDepth: 3 },
    slide: [],
    en: 'Three levels find patterns that hold for other passengers too, such as ticket class and age. Compare training and test accuracy at the foot of the page.',
    zh: '长到三层，树找到了舱位、年龄这些对其他乘客同样成立的规律。请比较下方的训练精度和测试精度。',
  },
  {
    sample,
    settings: heldOut,
    slide: ['sizes'],
    en: 'With no limit, the tree grows well over a hundred leaves, many for a single passenger. Training accuracy nears 100%, but test accuracy does not follow. That gap is overfitting.',
    zh: '不加限制，树会长出一百多个叶结点，许多只对应一名乘客。训练精度接近 100%，测试精度却没有跟上。这个差距就是过拟合。',
  },
  {
    sample,
    settings: { ...heldOut, prune: 'cost-complexity' },
    slide: ['sizes'],
    en: 'Cost-complexity pruning charges α for each leaf, and picks α by cross-validation within the training rows. Move the α slider: training error falls with every leaf, while test error soon stops falling.',
    zh: '代价复杂度剪枝对每个叶结点收取代价 α，并在训练集内用交叉验证选出 α。拖动 α 滑块：叶结点越多，训练误差越低，测试误差却很快就不再下降。',
  },
];
