import type * as en from '../en/explain.ts';
import * as controls from './explain/controls.ts';
import * as reasons from './explain/reasons.ts';

export const texts: typeof en.texts = { ...reasons, ...controls };

export const notices: typeof en.notices = {};
