import type * as en from '../en/map.ts';

export const texts: typeof en.texts = {};

export const notices: typeof en.notices = {};
