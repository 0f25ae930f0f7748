import type * as en from '../en/page.ts';

export const texts: typeof en.texts = {};

export const notices: typeof en.notices = {};
