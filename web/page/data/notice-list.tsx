import './notice-list.css';
import { useState } from 'preact/hooks';
import { type Notice, sayWithoutFlags } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';
import { Button, Icon } from '../ui/index.ts';

interface Props {
  notices: Notice[];
  shown: number;
  actionFor?(notice: Notice): { label: string; run(): unknown } | undefined;
}

/** The first few notices, and the rest on request. Those that can be acted on come first. */
export function NoticeList({ notices, shown, actionFor }: Props) {
  const { t } = useStore();
  const [all, setAll] = useState(false);
  if (notices.length === 0) return null;
  const words = t.value.table;
  const items = notices
    .map((notice) => ({ notice, action: actionFor?.(notice) }))
    .sort((a, b) => Number(!a.action) - Number(!b.action));
  return (
    <div class="notice-list">
      <ul>
        {(all ? items : items.slice(0, shown)).map(({ notice, action }, at) => (
          <li key={at}>
            <Icon name="info" />
            <div>
              <p>{sayWithoutFlags(notice, t.value)}</p>
              {action && <Button onClick={action.run}>{action.label}</Button>}
            </div>
          </li>
        ))}
      </ul>
      {notices.length > shown && (
        <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? words.fewerNotes : words.moreNotes(notices.length - shown)}
        </button>
      )}
    </div>
  );
}
