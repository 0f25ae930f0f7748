export * from './controls.ts';
export * from './help.ts';
export * from './questions.ts';
