import type { LessonPage } from './types.ts';

const tennis = { sample: 'play-tennis', settings: { algorithm: 'id3' } } as const;

export const pages: LessonPage[] = [
  {
    ...tennis,
    view: { step: 0 },
    slide: ['impurity'],
    en: 'On 9 of these 14 days tennis was played, and on 5 it was not. Entropy measures how mixed they are: 0.940 bits, where 1 is an even mix and 0 is no mix at all. A good question leaves less of it.',
    zh: '14 天里有 9 天打了网球，5 天没打。信息熵衡量类别有多混杂：各占一半时为 1，全属一类时为 0，这里是 0.940。好的提问应当让它变小。',
  },
  {
    ...tennis,
    view: { step: 1 },
    en: 'Information gain is the entropy that a question removes. Outlook gains 0.247, well ahead of Humidity’s 0.152. Mitchell’s book prints 0.246 and 0.151: the difference is only rounding.',
    zh: '信息增益就是一次提问消除的熵。Outlook 的增益为 0.247，远高于 Humidity 的 0.152。Mitchell 书中印作 0.246 和 0.151，只是舍入不同。',
  },
  {
    ...tennis,
    view: { step: 1, selected: [{ feature: 'Outlook', branch: 'Overcast' }] },
    en: 'All four overcast days were tennis days. Their entropy is 0 and there is nothing left to ask, so this node is a leaf.',
    zh: '4 个阴天（Overcast）全都打了球，信息熵为 0，不必再问，这个结点成为叶结点。',
  },
  {
    ...tennis,
    view: { step: 2, selected: [{ feature: 'Outlook', branch: 'Sunny' }] },
    en: 'The five sunny days are still mixed, so the same contest is held among them alone. Humidity gains 0.971, which is all the entropy there was.',
    zh: '5 个晴天（Sunny）仍然混杂，于是只在这些样本上再比一次。Humidity 的增益为 0.971，把剩下的熵全部消除。',
  },
  {
    ...tennis,
    slide: [],
    en: 'Wind settles the rainy days, and every leaf is pure. Temperature was never needed. Select any node to see its arithmetic, or select the root and build the tree by hand.',
    zh: '雨天（Rain）由 Wind 分开，至此每个叶结点都只含一类，Temperature 始终没有用上。选中任一结点可以查看计算过程，也可以选中根结点后手动建树。',
  },
  {
    ...tennis,
    view: { practice: { arithmetic: 'scores', node: [{ feature: 'Outlook', branch: 'Rain' }] } },
    en: 'Your turn. Work out the gains on the five rainy days yourself; each answer is checked as you go.',
    zh: '轮到你了：在 5 个雨天（Rain）上亲手算出各属性的信息增益，每答一步都会立即核对。',
  },
];
