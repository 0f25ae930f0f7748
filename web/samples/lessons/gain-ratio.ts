import type { LessonPage } from './types.ts';

const sample = 'watermelon-2.0';
const withId = {
  features: ['编号', '色泽', '根蒂', '敲声', '纹理', '脐部', '触感'],
  categorical: ['编号'],
};

export const pages: LessonPage[] = [
  {
    sample,
    settings: { ...withId, algorithm: 'id3' },
    en: 'Let each melon’s number, its ID, compete as a category. It makes 17 pure branches and gains 0.998, all there is. Yet this tree knows nothing about an eighteenth melon: gain favours features with many values.',
    zh: '把“编号”也当作离散属性：它分出 17 个纯的分支，信息增益高达 0.998。可这棵树对第 18 个瓜一无所知。信息增益偏爱取值多的属性。',
  },
  {
    sample,
    settings: { ...withId, algorithm: 'c45' },
    view: { step: 0 },
    open: '编号',
    slide: ['splitInformation', 'ratio'],
    en: 'C4.5 divides the gain by the split information IV, which grows with the number of branches. For ID it is 4.087 (the book prints 4.088), so the gain ratio is only 0.244.',
    zh: 'C4.5 把信息增益除以固有值 IV，分支越多，IV 通常越大。“编号”的 IV 为 4.087（书上印作 4.088），增益率只剩 0.244。',
  },
  {
    sample,
    settings: { ...withId, algorithm: 'c45' },
    view: { step: 1 },
    slide: ['ranking', 'ratio'],
    en: 'Texture has IV 1.447 and gain ratio 0.263, so it takes the root back.',
    zh: '“纹理”的 IV 为 1.447，增益率为 0.263，重新成为根结点的划分属性。',
  },
  {
    sample,
    settings: { algorithm: 'c45' },
    view: { step: 2, selected: [{ feature: '纹理', branch: '清晰' }] },
    slide: ['ranking', 'filter', 'ratio'],
    en: 'The ratio has the opposite bias, towards few values, so only features of at least average gain may compete. Here, with ID left out again, three tie on gain, and two-valued touch wins on ratio with 0.499.',
    zh: '增益率反过来偏爱取值少的属性，所以 C4.5 只在信息增益不低于平均水平的属性中挑选。去掉“编号”再看这个结点：三个属性的增益并列，只有两个取值的“触感”以增益率 0.499 胜出。',
  },
];
