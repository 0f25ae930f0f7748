import { encode } from 'uqr';
import { t } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import './share.css';

// In characters: what scans from the back of a room, survives a chat app, and fits a code at all.
const SLIDE_CAPACITY = 400;
const CHAT_CAPACITY = 2000;
const CAPACITY = 2900;

/** Always black on white, in a quiet border, because that is what cameras read. */
export function qrSvg(link: string): string {
  const { data, size } = encode(link, { ecc: 'L', boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${squares.join('')}"/></svg>`;
}

export const fitsQrCode = (link: string) => link.length <= CAPACITY;

export function QrCode({ link }: { link: string }) {
  if (!fitsQrCode(link)) return null;
  const source = `data:image/svg+xml,${encodeURIComponent(qrSvg(link))}`;
  return <img class="qr-code" src={source} alt={t.value.share.qrCode} />;
}

export function LengthWarning({ link }: { link: string }) {
  const { qrDense, qrImpossible, chatCuts } = t.value.share;
  if (link.length <= SLIDE_CAPACITY) return null;
  return (
    <Message kind="warning">
      {fitsQrCode(link) ? qrDense : qrImpossible} {link.length > CHAT_CAPACITY && chatCuts}
    </Message>
  );
}
