import { isLesson } from '../lesson/recognise.ts';
import { isHomeworkLink, isLink } from '../link/address.ts';
import { readLink } from '../link/link.ts';
import { refuse } from '../text/notice.ts';
import { readFile } from './file.ts';
import type { Saved } from './types.ts';

/** Reads a link, or the text of a saved file. */
export function readSaved(text: string): Saved {
  if (isHomeworkLink(text)) refuse('homeworkIsNoTree');
  if (isLesson(text)) refuse('lessonIsNoTree');
  return isLink(text) ? readLink(text) : readFile(text);
}
