import type { NoticeCode } from '../../../core/text/notice.ts';
import { useStore } from '../../state/index.ts';
import { NoticeList } from '../notice-list.tsx';
import type { Preview } from '../worker.ts';

/** `hidden`: a notice that is on show already. */
export function PreviewTable({ preview, hidden }: { preview: Preview; hidden?: NoticeCode }) {
  const { t } = useStore();
  const { open, types } = t.value.table;
  const { columns, rows, rowCount, columnCount, partial, notices } = preview;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="preview" aria-label={open.preview} tabIndex={0}>
        <table class="table">
          <caption class="caption">{open.size(rowCount, columnCount, partial)}</caption>
          <thead>
            <tr>
              {columns.map(({ name, type }) => (
                <th key={name} class={type === 'numeric' ? 'number' : undefined}>
                  {name}
                  <small>{types[type]}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map(({ text, missing }, at) => (
                  <td key={at} class={columns[at]!.type === 'numeric' ? 'number' : undefined}>
                    {missing ? <i class="muted">{t.value.table.missing}</i> : text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <NoticeList notices={notices.filter(({ code }) => code !== hidden)} shown={8} />
    </>
  );
}
