// Words an error's `message`. The site, which words notices in its reader's language, goes without:
// see web/bundle/first-view.ts.
export { en as fallback } from './en/index.ts';
