import type { Address } from '../state/host.ts';

function link(): string | undefined {
  const { hash } = location;
  return hash.length > 1 && !document.getElementById(hash.slice(1)) ? hash : undefined;
}

export const browserAddress: Address = {
  link,
  place: () => history.state ?? {},
  settle: (place) => history.replaceState(place, '', location.href.split('#')[0]),
  note: (place) => history.replaceState(place, ''),
  // A new fragment fires this too.
  onMove: (listener) => addEventListener('popstate', listener),
};
