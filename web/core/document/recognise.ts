import { bytesOf } from '../blob.ts';
import { isLesson } from '../lesson/recognise.ts';
import { isHomeworkLink, isLink } from '../link/address.ts';
import { decoded } from '../table/read/decode.ts';
import type { TableSource } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import { MAX_FILE_SIZE } from './types.ts';

const HEAD_LENGTH = 1000;
const JSON_OBJECT = /^\s*\{\s*"/;

/** The text of a source that holds a link or a saved tree; undefined for anything else. */
export async function sharedText(source: TableSource): Promise<string | undefined> {
  if (source.kind === 'sample') return undefined;
  const head =
    source.kind === 'text'
      ? source.text.slice(0, HEAD_LENGTH)
      : await bytesOf(source.blob.slice(0, HEAD_LENGTH)).then(decoded);
  const known = [isLink, isHomeworkLink, isLesson].some((is) => is(head));
  if (!known && !JSON_OBJECT.test(head)) return undefined;
  if (source.kind === 'text') return source.text;
  if (source.blob.size > MAX_FILE_SIZE) refuse('savedFileTooLarge', MAX_FILE_SIZE / 1e6);
  return bytesOf(source.blob).then(decoded);
}
