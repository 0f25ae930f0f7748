import * as controls from './explain/controls.ts';
import * as pruning from './explain/pruning.ts';
import * as reasons from './explain/reasons.ts';
import { rules } from './explain/rules.ts';

export const texts = { ...reasons, ...pruning, ...controls, rules };

export const notices = {};
