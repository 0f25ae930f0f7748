export { applyEdits } from './edits.ts';
export { limits } from './limits.ts';
export { prepare } from './prepare.ts';
export { readTable } from './read/index.ts';
export { binLabels, HAS_VALUE, recipeInputs } from './recipes.ts';
export { type Applied, applySchema } from './schema.ts';
export { cellText, tableOf, tableText } from './table.ts';
export * from './types.ts';
