// The runs of the real programs on our samples that tests/core/fixtures/peers keeps.
const penguins = { sample: 'penguins', columns: { target: 'species' } };
const titanic = { sample: 'titanic', columns: { target: 'Survived' } };
const iris = { sample: 'iris', columns: {} };
const RPART = { cp: 0.01, minsplit: 20, minbucket: 7 };

export const recordings = {
  'j48-titanic': { ...titanic, peer: 'weka', options: { flags: '-C 0.25 -M 2' } },
  'j48-penguins-unpruned': { ...penguins, peer: 'weka', options: { flags: '-U -M 1' } },
  'j48-iris': { ...iris, peer: 'weka', options: { flags: '-C 0.1 -M 5' } },
  'j48-watermelon': {
    sample: 'watermelon-3.0',
    columns: {},
    peer: 'weka',
    options: { flags: '-C 0.25 -M 2' },
  },
  'rpart-titanic': { ...titanic, peer: 'rpart', options: RPART },
  'rpart-penguins': {
    ...penguins,
    peer: 'rpart',
    options: { cp: 0.001, minsplit: 10, minbucket: 3 },
  },
  'rpart-cars': { sample: 'cars', columns: {}, peer: 'rpart', options: RPART },
  'sklearn-iris': { ...iris, peer: 'sklearn', options: { criterion: 'entropy' } },
  'sklearn-titanic': {
    sample: 'titanic',
    columns: { target: 'Survived', features: ['Pclass', 'Age', 'SibSp', 'Parch', 'Fare'] },
    peer: 'sklearn',
    options: { criterion: 'gini', max_depth: 4 },
  },
  'sklearn-petal-width': {
    sample: 'iris',
    columns: { target: 'petal_width', ignore: ['species'] },
    peer: 'sklearn',
    options: { criterion: 'squared_error', min_samples_leaf: 5 },
  },
};

export const recordingPath = (name: string) =>
  `${process.cwd()}/tests/core/fixtures/peers/${name}.json`;
