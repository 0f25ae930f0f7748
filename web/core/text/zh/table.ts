import type * as en from '../en/table.ts';
import { columnNotices } from './table/columns.ts';
import { readingNotices } from './table/reading.ts';

export { texts } from './table/page.ts';

export const notices: typeof en.notices = { ...readingNotices, ...columnNotices };
