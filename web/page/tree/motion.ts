import { reducedMotion } from '../state/index.ts';

export const morphMs = () => (reducedMotion.peek() ? 0 : 250);
/** Rows take longer on their way down a branch, so that the eye can follow them. */
export const flowMs = () => (reducedMotion.peek() ? 0 : 650);
