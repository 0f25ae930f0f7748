import * as controls from './explain/controls.ts';
import * as reasons from './explain/reasons.ts';

export const texts = { ...reasons, ...controls };

export const notices = {};
