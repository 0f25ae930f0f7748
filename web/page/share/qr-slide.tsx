import { isLocal } from '../../core/link/address.ts';
import { useStore } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import { useLink } from './outgoing.ts';
import { LengthWarning, QrCode } from './qr-code.tsx';

/** The current link's code, as large as its box allows. */
export function QrSlide() {
  const { t } = useStore();
  const { link, refusal } = useLink();
  return (
    <div class="qr-slide">
      {link && <QrCode link={link} />}
      {link && <LengthWarning link={link} />}
      {link && isLocal(link) && <Message kind="warning">{t.value.share.localSlide}</Message>}
      <Message kind="warning" notice={refusal} />
    </div>
  );
}
