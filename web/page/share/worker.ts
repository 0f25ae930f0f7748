import { bareTable } from '../../core/document/bare.ts';
import type { Session } from '../worker/session.ts';

export const bare = ({ table }: Session, edited: boolean) => bareTable(table!, edited);
