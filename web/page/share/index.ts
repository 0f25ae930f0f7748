export { openShared } from './open.ts';
export { OpenInFull } from './open-in-full.tsx';
export { ShareButton } from './share-button.tsx';
export { startup } from './startup.ts';
