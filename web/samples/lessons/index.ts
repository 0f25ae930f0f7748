// The lessons, in teaching order. Links name them by id, so an id must never change.
import type { Lesson } from './types.ts';

export const lessons: Lesson[] = [
  {
    id: 'play-tennis',
    title: { en: 'A first tree: PlayTennis', zh: '第一棵树：打网球' },
    load: () => import('./play-tennis.ts'),
  },
  {
    id: 'gain',
    title: { en: 'Information gain', zh: '信息增益' },
    load: () => import('./gain.ts'),
  },
  {
    id: 'gain-ratio',
    title: { en: 'The ID trap and gain ratio', zh: '“编号”陷阱与增益率' },
    load: () => import('./gain-ratio.ts'),
  },
  { id: 'gini', title: { en: 'The Gini index', zh: '基尼指数' }, load: () => import('./gini.ts') },
  {
    id: 'pruning',
    title: { en: 'Pre- and post-pruning', zh: '预剪枝与后剪枝' },
    load: () => import('./pruning.ts'),
  },
  {
    id: 'continuous',
    title: { en: 'Continuous values', zh: '连续值处理' },
    load: () => import('./continuous.ts'),
  },
  {
    id: 'missing',
    title: { en: 'Missing values', zh: '缺失值处理' },
    load: () => import('./missing.ts'),
  },
  {
    id: 'boundaries',
    title: { en: 'Staircase, slant and curve', zh: '多变量决策树' },
    load: () => import('./boundaries.ts'),
  },
  {
    id: 'overfitting',
    title: { en: 'Overfitting: Titanic', zh: '过拟合：泰坦尼克号' },
    load: () => import('./overfitting.ts'),
  },
  {
    id: 'optimal',
    title: { en: 'Greedy against best', zh: '贪心与最优' },
    load: () => import('./optimal.ts'),
  },
  {
    id: 'forest',
    title: { en: 'From one tree to a forest', zh: '从一棵树到森林' },
    load: () => import('./forest.ts'),
  },
];
