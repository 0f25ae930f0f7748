// The file's first and last lines, with what each was taken for. Any of them can be pointed at.
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import type { ReadOptions } from '../../../core/table/types.ts';
import { useStore } from '../../state/index.ts';
import { Button } from '../../ui/index.ts';
import type { Preview, PreviewLine } from './worker.ts';

interface Props {
  preview: Preview;
  reading: ReadOptions;
  onChange(patch: ReadOptions): void;
}

const isSkipped = ({ role }: PreviewLine) =>
  role !== undefined && role !== 'data' && role !== 'header';

function Cells({ line, columns }: { line: PreviewLine } & Pick<Preview, 'columns'>) {
  const { types, missing, lines: words } = useStore().t.value.table;
  const alignment = (at: number) => (columns[at]?.type === 'numeric' ? 'number' : undefined);
  if (line.role === 'header') {
    return columns.map(({ name, type }, at) => (
      <th key={name} scope="col" class={alignment(at)}>
        {name}
        <small>{types[type]}</small>
      </th>
    ));
  }
  if (line.role === 'data' || !line.role) {
    return line.cells.map((cell, at) => (
      <td key={at} class={alignment(at)}>
        {cell.missing ? <i class="muted">{missing}</i> : cell.text}
      </td>
    ));
  }
  return (
    <td colSpan={columns.length}>
      <b>{words.skipped(words.roles[line.role])}</b>
      {line.cells.flatMap(({ text }) => text || []).join('  ·  ')}
    </td>
  );
}

/** How many rows follow a line; undefined where some of them are not on show. */
function rowsAfter({ lines, partial }: Preview, at: number, { skipLast }: ReadOptions) {
  const after = lines.slice(at + 1);
  if (
    partial ||
    !lines[at]!.role ||
    after.some(({ hidden, role }) => hidden || role === 'header')
  ) {
    return undefined;
  }
  const listed = lines.length - 1 - lines.findLastIndex(({ role }) => role === 'data');
  return lines[at]!.role === 'header' ? undefined : after.length + (skipLast ?? listed) - listed;
}

function LineActions({ preview, reading, onChange, at }: Props & { at: number }) {
  const words = useStore().t.value.table.lines;
  const { line, role } = preview.lines[at]!;
  const skipLast = rowsAfter(preview, at, reading);
  const { headerLine = line, firstLine = line } = reading;
  return (
    <>
      <b>{words.line(line)}</b>
      {role !== 'header' && (
        <Button
          onClick={() =>
            onChange({
              headerLine: line,
              header: undefined,
              firstLine: firstLine > line ? firstLine : undefined,
            })
          }
        >
          {words.asHeader}
        </Button>
      )}
      <Button
        onClick={() =>
          onChange({
            firstLine: line,
            headerLine: headerLine < line ? headerLine : undefined,
            header: role === 'header' ? false : reading.header,
          })
        }
      >
        {words.startHere}
      </Button>
      {skipLast !== undefined && (
        <Button onClick={() => onChange({ skipLast })}>{words.endHere}</Button>
      )}
    </>
  );
}

export function PreviewTable({ preview, reading, onChange }: Props) {
  const { open, lines: words } = useStore().t.value.table;
  const [pointed, setPointed] = useState<number>();
  const { columns, lines, size, partial, pointable } = preview;
  const at = lines.findIndex(({ line }) => line === pointed);
  const choose = (patch: ReadOptions) => {
    setPointed(undefined);
    onChange(patch);
  };
  const chosen = (reading.headerLine ?? reading.firstLine ?? reading.skipLast) !== undefined;
  const automatic = { headerLine: undefined, firstLine: undefined, skipLast: undefined };
  return (
    <div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="preview" aria-label={open.preview} tabIndex={0}>
        <table class="table">
          {size && <caption class="caption">{open.size(size.rows, size.columns, partial)}</caption>}
          <tbody>
            {lines.map((line) => (
              <Fragment key={line.line}>
                {line.hidden > 0 && (
                  <tr class="between">
                    <td class="line-number">⋮</td>
                    <td colSpan={columns.length}>{words.between(line.hidden)}</td>
                  </tr>
                )}
                <tr
                  class={isSkipped(line) ? 'skipped' : line.role === 'header' ? 'names' : undefined}
                >
                  <td class="line-number">
                    {pointable && line.line > 0 && (
                      <button
                        type="button"
                        aria-label={words.line(line.line)}
                        aria-pressed={line.line === pointed}
                        onClick={() => setPointed(line.line === pointed ? undefined : line.line)}
                      >
                        {line.line}
                      </button>
                    )}
                  </td>
                  <Cells {...{ line, columns }} />
                </tr>
              </Fragment>
            ))}
          </tbody>
        </table>
      </section>
      {pointable && (
        <div class="row line-actions">
          {at >= 0 ? (
            <LineActions {...{ preview, reading, at }} onChange={choose} />
          ) : (
            <p class="help">{words.hint}</p>
          )}
          {chosen && (
            <Button kind="quiet" icon="undo" onClick={() => choose(automatic)}>
              {words.automatic}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
