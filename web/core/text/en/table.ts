import { columnNotices } from './table/columns.ts';
import { readingNotices } from './table/reading.ts';

export const texts = {};

export const notices = { ...readingNotices, ...columnNotices };
