import { columnNotices } from './table/columns.ts';
import { readingNotices } from './table/reading.ts';

export { texts } from './table/page.ts';

export const notices = { ...readingNotices, ...columnNotices };
