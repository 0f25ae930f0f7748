import type { Choice } from '../../core/tree/types.ts';
import type { LessonPage } from './types.ts';

const sample = 'watermelon-3.0a';
const map: LessonPage['view'] = { tab: 'map', mapAxes: ['密度', '含糖率'] };

const line = (density: number, sugar: number, threshold: number): Choice['split'] => ({
  feature: null,
  test: {
    op: 'oblique',
    terms: [
      { coefficient: density, features: ['密度'] },
      { coefficient: sugar, features: ['含糖率'] },
    ],
    threshold,
  },
});

const booksLines: Choice[] = [
  { path: [], split: line(-0.8, -0.044, -0.313) },
  { path: [{ feature: null, branch: '<=' }], split: line(-0.365, 0.366, -0.158) },
];

export const pages: LessonPage[] = [
  {
    sample,
    settings: { algorithm: 'id3' },
    slide: [],
    en: 'With only density and sugar, the tree needs four splits, and uses each number twice. It is the book’s figure 4.10, which rounds 0.3815 and 0.2045 to 0.381 and 0.205.',
    zh: '只用“密度”和“含糖率”，需要 4 次划分，每个属性各用两次。这就是书中的图 4.10，书上把 0.3815 和 0.2045 写作 0.381 和 0.205。',
  },
  {
    sample,
    settings: { algorithm: 'id3' },
    view: map,
    en: 'Each melon is a point, and each split a line parallel to an axis. So the boundary is a staircase (figure 4.11): easy to read, but a slope takes many steps.',
    zh: '每个样本是平面上的一个点，每次划分是一条与坐标轴平行的线段，所以分类边界呈阶梯状（图 4.11）。它容易解释，但要逼近一条斜线就得用很多段。',
  },
  {
    sample,
    settings: { algorithm: 'id3', oblique: 'linear' },
    en: 'Let a node also test a weighted sum of the two, and two splits make no error, as in figure 4.13. The coefficients differ from the book’s: many pairs of lines separate these melons.',
    zh: '允许结点检验两个属性的线性组合，两次划分就能全部分对，与图 4.13 一样。系数和书上不同，因为能分开这些样本的直线不止一组。',
  },
  {
    sample,
    settings: { algorithm: 'id3', oblique: 'linear' },
    view: map,
    en: 'One slanted line now replaces three steps of the staircase. The price is that its question is harder to say in words.',
    zh: '一条斜线代替了三段阶梯。代价是这个结点的含义不再那么直观。',
  },
  {
    sample,
    settings: { algorithm: 'id3', oblique: 'linear' },
    beside: { algorithm: 'id3' },
    view: { tab: 'compare' },
    slide: [],
    en: 'Side by side: five leaves against three, and neither tree makes an error.',
    zh: '把两棵树并排来看：一棵有 5 个叶结点，一棵只有 3 个，都能把样本全部分对。',
  },
  {
    sample,
    settings: { algorithm: 'id3', oblique: 'linear' },
    choices: booksLines,
    view: map,
    en: 'Here are the book’s own two lines (figures 4.13 and 4.14), entered as choices. They too get every melon right, though the first of them gains less than ours.',
    zh: '这是书中的两条斜线（图 4.13 和图 4.14），以手动选择的方式给出。它们同样能全部分对，只是第一条的信息增益比我们的小。',
  },
  {
    sample,
    settings: { algorithm: 'id3', oblique: 'quadratic' },
    view: map,
    en: 'Allow squares and products too, and a split becomes a curve. With only 17 points so much freedom fits easily, and says little about the next melon.',
    zh: '再允许平方项和乘积项，划分就成了曲线。不过只有 17 个点，这么大的自由度很容易拟合，对新样本却未必可靠。',
  },
];
