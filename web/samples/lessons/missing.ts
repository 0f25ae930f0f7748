import type { LessonPage } from './types.ts';

const melons = { sample: 'watermelon-2.0a', settings: { algorithm: 'id3' } } as const;

export const pages: LessonPage[] = [
  {
    ...melons,
    view: { step: 0 },
    open: '色泽',
    slide: ['rows', 'knownImpurity'],
    en: 'Some cells are now blank, and only four melons are complete. So score each feature on the rows that have it. For colour those are 14, with entropy 0.985.',
    zh: '表中有了缺失值，完整的样本只剩 4 个，不能一丢了之。办法是只用该属性有值的样本来算：“色泽”有 14 个，其信息熵为 0.985。',
  },
  {
    ...melons,
    view: { step: 0 },
    open: '色泽',
    slide: ['gain', 'knownShare', 'adjustedGain'],
    en: 'On those rows the gain is 0.306. But a feature tells us nothing about a row that lacks it, so the gain is multiplied by ρ, the share of rows that have a value: 14/17 × 0.306 = 0.252.',
    zh: '这 14 个样本上的信息增益为 0.306。但属性对缺失它的样本提供不了信息，所以还要乘以无缺失值样本所占的比例 ρ：14/17 × 0.306 = 0.252。',
  },
  {
    ...melons,
    view: { step: 1 },
    slide: ['ranking', 'weights'],
    en: 'Texture wins with 0.424. Melons 8 and 10 have no texture, so they go down all three branches, with weights 7/15, 5/15 and 3/15: the branches’ shares of the known rows.',
    zh: '“纹理”以 0.424 胜出。8 号和 10 号样本缺失纹理，于是同时进入三个分支，权重分别为 7/15、5/15 和 3/15，即各分支在无缺失值样本中所占的比例。',
  },
  {
    ...melons,
    view: { step: 1, selected: [{ feature: '纹理', branch: '清晰' }] },
    slide: ['impurity'],
    en: 'From here on, counts are sums of weights: this node holds 6.467 ripe melons and 1.467 unripe. The formulas stay as they were.',
    zh: '此后的“样本数”都是权重之和：这个结点有 6.467 个好瓜、1.467 个坏瓜。公式照旧。',
  },
  {
    ...melons,
    slide: [],
    en: 'Growing on in this way gives the book’s figure 4.9. Some of its leaves hold no whole melon, only a share of one.',
    zh: '照此继续划分，就得到书中的图 4.9。有些叶结点里没有一个完整的样本，只有某个样本的一部分权重。',
  },
];
