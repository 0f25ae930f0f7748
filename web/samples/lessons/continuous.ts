import type { LessonPage } from './types.ts';

const sample = 'watermelon-3.0';
const melons = { sample, settings: { algorithm: 'id3' } } as const;

export const pages: LessonPage[] = [
  {
    ...melons,
    view: { step: 0 },
    open: '密度',
    slide: ['search', 'gain'],
    en: 'A number is split in two at a threshold. Sort the 17 values of density and try the 16 midpoints between neighbours. The best is 0.3815, which the book cuts short to 0.381, with gain 0.262.',
    zh: '连续属性用二分法处理：把 17 个“密度”值排序，逐个尝试相邻两值的 16 个中点。最好的划分点是 0.3815（书上截断为 0.381），信息增益为 0.262。',
  },
  {
    ...melons,
    view: { step: 0 },
    open: '含糖率',
    slide: ['search', 'gain'],
    en: 'Sugar does best at 0.126, with gain 0.349. Drag the threshold along the curve and watch the arithmetic follow.',
    zh: '“含糖率”的最优划分点是 0.126，信息增益为 0.349。沿曲线拖动划分点，计算过程会随之变化。',
  },
  {
    ...melons,
    view: { selected: [{ feature: '纹理', branch: '清晰' }] },
    slide: [],
    en: 'Each number then competes through its best threshold. Texture still takes the root, but among the clear melons density separates the classes perfectly. This is the book’s figure 4.8.',
    zh: '连续属性以各自的最优划分点参加比较。根结点仍是“纹理”，而在纹理清晰的样本中，“密度”一次就把两类完全分开。这就是书中的图 4.8。',
  },
  {
    sample,
    settings: { algorithm: 'c45' },
    view: { step: 1 },
    slide: ['ranking', 'ratio'],
    en: 'By gain ratio, two-way splits have an edge, and sugar takes the root with 0.400 against 0.263 for texture.',
    zh: '若改用增益率，二分的属性就占了便宜：“含糖率”以 0.400 对 0.263 胜过“纹理”，成为根结点。',
  },
  {
    sample,
    settings: { like: 'weka', prune: 'none' },
    view: { step: 1 },
    open: '含糖率',
    slide: ['ranking', 'adjustedGain'],
    en: 'Weka’s J48 charges a number for having had many thresholds to pick from, and so puts texture back. Both are C4.5; at this root, that one term is the difference.',
    zh: 'Weka 的 J48 认为从许多划分点中挑选是有代价的，要从增益中扣除，于是“纹理”又回到根结点。书和 Weka 用的都是 C4.5，根结点的不同就来自这一项。',
  },
];
