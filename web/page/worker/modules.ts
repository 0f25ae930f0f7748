// What the page can call in the worker, by feature: `ask((worker) => worker.feature.name(...))`.
// Each module exports functions whose first argument is the `Session`.

// Predictions, rules and exports.
export * as accuracy from '../accuracy/worker.ts';
export * as compare from '../compare/worker.ts';
// The table.
export * as data from '../data/worker.ts';
export * as exports from '../export/worker.ts';
// Maps.
export * as map from '../map/worker.ts';
export * as predict from '../predict/worker.ts';
// Sharing.
export * as share from '../share/worker.ts';
// Reasons.
export * as reasons from '../why/worker.ts';
// Reading and training.
export * as training from './training.ts';
