import './notice-list.css';
import { useState } from 'preact/hooks';
import { type Notice, sayWithoutFlags } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';
import { Icon } from '../ui/index.ts';

/** The first few notices, and the rest on request. */
export function NoticeList({ notices, shown }: { notices: Notice[]; shown: number }) {
  const { t } = useStore();
  const [all, setAll] = useState(false);
  if (notices.length === 0) return null;
  const words = t.value.table;
  return (
    <div class="notice-list">
      <ul>
        {(all ? notices : notices.slice(0, shown)).map((notice, at) => (
          <li key={at}>
            <Icon name="info" />
            {sayWithoutFlags(notice, t.value)}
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
