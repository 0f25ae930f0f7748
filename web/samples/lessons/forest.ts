import type { LessonPage } from './types.ts';

const melons = { sample: 'watermelon-3.0a', settings: { algorithm: 'cart' } } as const;
const titanic = { sample: 'titanic', settings: { algorithm: 'cart', test: 0.2 } } as const;
const bagging = { trees: 100, featuresPerSplit: 'all' } as const;
const random = { trees: 100, featuresPerSplit: 'sqrt' } as const;
const bagged = { ...melons, settings: { ...melons.settings, ...bagging, member: 1 } };

export const pages: LessonPage[] = [
  {
    ...melons,
    view: { tab: 'compare', compare: 'resampled' },
    slide: [],
    en: 'Would it be the same tree tomorrow? Draw 17 melons from these 17, putting each back, and grow the tree again, a hundred times. Each card says how often its question comes back: the lower ones seldom do.',
    zh: '换一批瓜，还会是同一棵树吗？从这 17 个瓜中有放回地抽 17 个，重新生成决策树，重复一百次。每张卡片标出它的问题再次出现的次数：越往下越少。',
  },
  {
    ...bagged,
    view: { tab: 'map', voters: 1 },
    slide: [],
    en: 'Here is the first of those trees on the map. Its sample has some melons twice and lacks 8 of them, so its staircase is its own, and it is sure of every step.',
    zh: '这是其中第一棵树的分类边界。它的样本里有的瓜出现多次，另有 8 个瓜没有出现，所以它的“阶梯”与众不同，而且对每一级都确信无疑。',
  },
  {
    ...bagged,
    view: { tab: 'map' },
    slide: [],
    en: 'Let all hundred vote: that is bagging. Where the trees disagree the colour fades, and the staircase smooths. Drag the slider to add them one by one.',
    zh: '让一百棵树一起投票，这就是 Bagging。各棵树意见不一的地方颜色变浅，阶梯也变得平滑。拖动滑块，可以一棵一棵地加入。',
  },
  {
    ...titanic,
    view: { tab: 'compare', compare: 'forest', forest: bagging },
    slide: [],
    en: 'On the Titanic, one full-grown tree overfits, and the vote of many beats it on the test rows. Each passenger is out of about a third of the bags, and those trees alone can judge that passenger: the out-of-bag error needs no test rows.',
    zh: '在泰坦尼克号数据上，一棵完全生长的树会过拟合，许多棵树投票则在测试集上胜过它。每名乘客约有三分之一的树没有抽到，只用这些树来判断，就得到包外误差，不必另留测试集。',
  },
  {
    ...titanic,
    settings: { ...titanic.settings, ...random, member: 1 },
    slide: ['ranking'],
    en: 'Bagged trees nearly all ask about Sex first, so they err alike. A random forest draws a few features at each node, here 2 of 7, and takes the best of those.',
    zh: 'Bagging 的树几乎都先问 Sex，犯的错也相似。随机森林在每个结点只随机抽取几个属性（这里是 7 个中的 2 个），再从中选最优的。',
  },
  {
    ...titanic,
    view: { tab: 'compare', compare: 'forest', forest: random },
    slide: [],
    en: 'The trees now differ more, and their vote still beats the single tree. No one can read a hundred trees, so shuffle one column at a time and see how much the error rises: Sex matters most.',
    zh: '现在各棵树差别更大，投票仍然胜过单棵树。一百棵树没人读得过来，于是每次打乱一列，看误差上升多少：Sex 最重要。',
  },
];
