import type { Settings } from '../../core/settings/definitions.ts';
import { sampleById } from '../index.ts';
import type { LessonPage } from './types.ts';

const sample = 'watermelon-2.0';
const { validationRows, choices } = sampleById(sample).book!;
const pruned = (prune: Settings['prune']) =>
  ({ sample, choices, settings: { algorithm: 'id3', validationRows, prune } }) as const;

const sunken = { feature: '脐部', branch: '凹陷' };
const dented = { feature: '脐部', branch: '稍凹' };
const deepest = [dented, { feature: '根蒂', branch: '稍蜷' }, { feature: '色泽', branch: '乌黑' }];

export const pages: LessonPage[] = [
  {
    ...pruned('none'),
    slide: [],
    en: 'Ten melons grow the tree and seven are held out to validate it. This is the book’s figure 4.5. It gets every training melon right but only 42.9% of the others: it has learnt accidents.',
    zh: '用 10 个样本训练，留出 7 个作验证集，得到书中的图 4.5。它在训练集上全对，验证集精度却只有 42.9%：偶然的细节也被学了进去，这就是过拟合。',
  },
  {
    ...pruned('pre'),
    view: { step: 1 },
    en: 'Pre-pruning asks before each split whether it helps on the validation rows. As a single leaf the tree scores 42.9%; split on navel, 71.4%. The split is made.',
    zh: '预剪枝在每次划分之前先看验证集。只有一个叶结点时精度为 42.9%，按“脐部”划分后为 71.4%，于是划分。',
  },
  {
    ...pruned('pre'),
    view: { selected: [sunken] },
    en: 'Splitting the sunken melons would lower accuracy to 57.1%, and splitting the dented ones would not raise it, so both are refused. That leaves figure 4.6, one question with 71.4%. It is cheap, but it never learns what a later split might have gained.',
    zh: '再划分“凹陷”会使精度降到 57.1%，划分“稍凹”也不能提高精度，两者都被禁止，得到图 4.6 的决策树桩，精度 71.4%。预剪枝开销小，但看不到后续划分的好处，有欠拟合的风险。',
  },
  {
    ...pruned('reduced-error'),
    view: { step: 7, selected: deepest },
    en: 'Post-pruning grows the whole tree, then tries cuts from the bottom up. Making the deepest split a leaf lifts validation accuracy from 42.9% to 57.1%, so it goes.',
    zh: '后剪枝先长出完整的树，再自底向上逐个考察。把最深的划分换成叶结点，验证集精度由 42.9% 升到 57.1%，于是剪枝。',
  },
  {
    ...pruned('reduced-error'),
    view: { step: 9, selected: [sunken] },
    en: 'The subtree under “sunken” gets melon 5 wrong, and a plain leaf gets it right. That cut lifts accuracy to 71.4%.',
    zh: '“凹陷”下的子树把 5 号样本分错了，换成叶结点反而能分对。剪去它，验证集精度升到 71.4%。',
  },
  {
    ...pruned('reduced-error'),
    slide: [],
    en: 'No other cut helps, and where accuracy would stay the same the book keeps the subtree. The result is figure 4.7. Post-pruning costs more than pre-pruning, but is less apt to stop too soon.',
    zh: '其余剪枝都不能提高精度；精度不变时，书中选择保留，结果就是图 4.7。后剪枝的开销比预剪枝大，但欠拟合的风险小。',
  },
  {
    ...pruned('reduced-error'),
    choices: [],
    slide: ['ranking'],
    en: 'Did you get 57.1%? That is right too. At the root colour and navel tie at 0.275, and most programs take the first column, as here. Take navel instead, in the Why panel, and it becomes the book’s 71.4%.',
    zh: '你算出的是 57.1%？那也没错。根结点上“色泽”与“脐部”的增益并列（0.275），多数程序像这里一样取靠前的“色泽”。点“改选‘脐部’”，精度就变成书上的 71.4%。',
  },
  {
    ...pruned('reduced-error'),
    view: { practice: { part: 'pruning', arithmetic: 'scores' } },
    en: 'Your turn. Here is the whole tree again: prune it from the bottom up, counting the validation melons that it gets right.',
    zh: '轮到你了。这里还是那棵完整的树：数一数它分对几个验证样本，自底向上完成后剪枝。',
  },
];
