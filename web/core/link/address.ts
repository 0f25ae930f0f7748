import { refuse } from '../text/notice.ts';

/** Where the command serves the page. It is fixed because the autosave belongs to an address. */
export const USUAL_PORT = 4545;
export const USUAL_ADDRESS = `http://127.0.0.1:${USUAL_PORT}/`;

export const HOMEWORK_FRAGMENT = '#homework.';

const LINK = /^\s*(?:(?:https?|file):\/\/[^\s#]*|[^\s#,;]*)#v\d+\.[\w-]*(?:\s+[\w-]+)*[.)。]?\s*$/;
const LOOPBACK = /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/;

/** Whether some pasted text is a link to a tree, and so not a table. */
export const isLink = (text: string) => LINK.test(text.slice(0, 1000));

export const isHomeworkLink = (text: string) =>
  /^\s*[^\s#]*#homework\.v\d/.test(text.slice(0, 1000));

/** Whether only this computer can open an address. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || LOOPBACK.test(hostname);
}

/** The address of the page, as someone typed it, made ready to take a fragment. */
export function pageAddress(typed: string): string {
  const text = typed.trim();
  const address = text.includes('://') ? text : `https://${text}`;
  if (!/^(https?|file):\/\/\S+$/i.test(address) || !URL.canParse(address))
    refuse('badAddress', text);
  const url = new URL(address);
  url.hash = '';
  return url.href;
}
