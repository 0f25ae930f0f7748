import type * as en from '../en/table.ts';
import { columnNotices } from './table/columns.ts';
import { editingNotices, editingTexts } from './table/editing.ts';
import { texts as page } from './table/page.ts';
import { readingNotices } from './table/reading.ts';
import * as start from './table/start.ts';

export const texts = { ...page, ...editingTexts, start: start.texts };

export const notices: typeof en.notices = {
  ...readingNotices,
  ...columnNotices,
  ...editingNotices,
  ...start.notices,
};
