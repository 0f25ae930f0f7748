import type * as en from '../en/explain.ts';
import * as controls from './explain/controls.ts';
import * as pruning from './explain/pruning.ts';
import * as reasons from './explain/reasons.ts';
import { rules } from './explain/rules.ts';

export const texts: typeof en.texts = { ...reasons, ...pruning, ...controls, rules };

export const notices: typeof en.notices = {};
