export { openShared } from './open.ts';
