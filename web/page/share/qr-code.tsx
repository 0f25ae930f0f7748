import { renderSVG } from 'uqr';
import { Message } from '../ui/index.ts';
import './share.css';
import { useStore } from '../state/index.ts';

// In characters: what scans from the back of a room, survives a chat app, and fits a code at all.
const SLIDE_CAPACITY = 400;
const CHAT_CAPACITY = 2000;
const CAPACITY = 2900;

/** Always black on white, in a quiet border, because that is what cameras read. */
export const qrSvg = (link: string) => renderSVG(link, { ecc: 'L', boostEcc: true, border: 4 });

export const fitsQrCode = (link: string) => link.length <= CAPACITY;

export const mayBeCut = (link: string) => link.length > CHAT_CAPACITY;

export function QrCode({ link }: { link: string }) {
  const { t } = useStore();
  if (!fitsQrCode(link)) return null;
  const source = `data:image/svg+xml,${encodeURIComponent(qrSvg(link))}`;
  return <img class="qr-code" src={source} alt={t.value.share.qrCode} />;
}

export function LengthWarning({ link }: { link: string }) {
  const { t } = useStore();
  const { qrDense, qrImpossible, chatCuts } = t.value.share;
  if (link.length <= SLIDE_CAPACITY) return null;
  return (
    <Message kind="warning">
      {fitsQrCode(link) ? qrDense : qrImpossible} {mayBeCut(link) && chatCuts}
    </Message>
  );
}
