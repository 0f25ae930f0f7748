export * from './changes.ts';
export * from './messages.ts';
export { originOf } from './origin.ts';
export * from './preferences.ts';
export * from './shown.ts';
export { ask, busy, idle, job, trained } from './trainer.ts';
export * from './use-answer.ts';
export * from './view.ts';
