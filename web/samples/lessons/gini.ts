import type { LessonPage } from './types.ts';

const sample = 'watermelon-2.0';
const multiway = { algorithm: 'cart', branching: 'multiway', missing: 'fractional' } as const;

export const pages: LessonPage[] = [
  {
    sample,
    settings: multiway,
    view: { step: 0 },
    slide: ['impurity'],
    en: 'CART measures mixing by Gini: the chance that two melons drawn at random, with replacement, differ in class. It needs no logarithm. For 8 ripe and 9 unripe it is 0.498.',
    zh: 'CART 用基尼值度量纯度：有放回地随机抽两个样本，类别不同的概率。它不需要算对数。8 个好瓜、9 个坏瓜的基尼值为 0.498。',
  },
  {
    sample,
    settings: multiway,
    view: { step: 1 },
    slide: ['ranking', 'remaining', 'gain'],
    en: 'A feature’s Gini index is the weighted mean of its branches’ Gini, and the lowest wins: texture, with 0.277. The lowest index is the highest Gini gain, here 0.221. Take care not to mix the two up.',
    zh: '属性的基尼指数是各分支基尼值的加权平均，越小越好：“纹理”最小，为 0.277。基尼指数最小，也就是基尼增益最大（0.221）。注意不要把两者弄混。',
  },
  {
    sample,
    settings: multiway,
    slide: [],
    en: 'With a branch for each value, as in the watermelon book, Gini grows the same tree here as information gain. The two seldom disagree by much.',
    zh: '像西瓜书那样每个取值一个分支，基尼指数在这里得到的树与信息增益完全相同。两种准则通常差别不大。',
  },
  {
    sample,
    settings: { algorithm: 'cart', branching: 'one-vs-rest' },
    slide: ['ranking', 'remaining'],
    en: 'CART proper always splits in two. In Li Hang’s book each value is tried against the rest, and texture = clear wins with Gini index 0.286. A feature can then be asked about again further down.',
    zh: '真正的 CART 总是二分。李航书中的做法是逐个尝试“某个取值对其余取值”，“纹理 = 清晰”以基尼指数 0.286 胜出。同一属性在下层还可以再用。',
  },
];
