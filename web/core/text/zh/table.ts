import type * as en from '../en/table.ts';

export const texts: typeof en.texts = {};

export const notices: typeof en.notices = {};
