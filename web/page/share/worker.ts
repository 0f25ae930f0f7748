import { bareTable } from '../../core/document/bare.ts';
import type { Context } from '../worker/context.ts';

export const bare = ({ fitted }: Context, edited: boolean) => bareTable(fitted.table, edited);
