import type { Notice } from '../../text/notice.ts';
import { oneLine } from '../lines.ts';

export interface Query {
  /** How to use it, for its opening comment. */
  comments: string[];
  notices: Notice[];
  text: string;
}

/** In Spark, a backslash at the end would carry the comment over the next line. */
export const comment = (text: string) => `-- ${oneLine(text).replace(/\\$/, '\\ ')}`;
