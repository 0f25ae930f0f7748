// What the page can call in the worker, by feature: `ask((worker) => worker.feature.name(...))`.
// Each module exports functions whose first argument is the `Session`.

// The table.
export * as data from '../data/worker.ts';
// Reading and training.
export * as training from './training.ts';

// Reasons.

// Predictions, rules and exports.

// Maps.
export * as map from '../map/worker.ts';

// Sharing.
export * as share from '../share/worker.ts';
