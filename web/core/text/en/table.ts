import { columnNotices } from './table/columns.ts';
import { editingNotices, editingTexts } from './table/editing.ts';
import { texts as page } from './table/page.ts';
import { readingNotices } from './table/reading.ts';
import * as start from './table/start.ts';

export const texts = { ...page, ...editingTexts, start: start.texts };

export const notices = { ...readingNotices, ...columnNotices, ...editingNotices, ...start.notices };
