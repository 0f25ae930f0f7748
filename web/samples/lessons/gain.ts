import type { LessonPage } from './types.ts';

const melons = { sample: 'watermelon-2.0', settings: { algorithm: 'id3' } } as const;
const clear = { feature: '纹理', branch: '清晰' };

export const pages: LessonPage[] = [
  {
    ...melons,
    view: { step: 0 },
    slide: ['rows', 'impurity'],
    en: 'Zhou Zhihua’s watermelon book asks which melons are ripe. Of these 17, 8 are and 9 are not. That is almost an even mix, so the entropy is almost 1: Ent(D) = 0.998.',
    zh: '17 个西瓜中有 8 个好瓜、9 个坏瓜，几乎各占一半，所以根结点的信息熵接近 1：Ent(D) = 0.998。',
  },
  {
    ...melons,
    view: { step: 0 },
    open: '色泽',
    slide: ['branches', 'gain'],
    en: 'Try colour. Its branches have entropy 1.000, 0.918 and 0.722. Weight each by its share of the rows, subtract, and the gain is 0.108. The book prints 0.109 because it rounds along the way.',
    zh: '先试“色泽”：三个分支的信息熵是 1.000、0.918 和 0.722，按样本比例加权后从 Ent(D) 中减去，得到信息增益 0.108。书上是 0.109，因为它的中间结果先做了舍入。',
  },
  {
    ...melons,
    view: { step: 1 },
    en: 'Do the same for all six features; select one in the ranking to see its arithmetic. Texture gains the most, 0.381, so ID3 splits the root on it.',
    zh: '六个属性都这样算一遍（点任一候选属性可查看计算）。“纹理”的信息增益最大，为 0.381，ID3 就用它划分根结点。',
  },
  {
    ...melons,
    view: { step: 2, selected: [clear] },
    en: 'Now repeat on the nine melons of clear texture. Stem, navel and touch tie at 0.458. Any of them is right; like the book, we take stem.',
    zh: '在“纹理 = 清晰”的 9 个样本上重复这一过程。“根蒂”“脐部”“触感”并列最大，都是 0.458，选哪个都对；这里和书上一样取“根蒂”。',
  },
  {
    ...melons,
    view: {
      selected: [clear, { feature: '根蒂', branch: '稍蜷' }, { feature: '色泽', branch: '浅白' }],
    },
    slide: [],
    en: 'Carry on until every leaf is pure, and you have the book’s figure 4.4 (4.3 in the English edition). No training melon reaches the selected leaf, so it takes its parent’s majority.',
    zh: '继续划分，直到每个叶结点只含一类，就得到书中的图 4.4。选中的这个分支没有训练样本，所以标记为父结点中样本最多的类别。',
  },
];
