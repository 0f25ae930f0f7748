export const texts = {};

export const notices = {};
