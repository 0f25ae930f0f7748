import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReadOptions } from '../../../core/table/types.ts';
import type { Notice } from '../../../core/text/notice.ts';
import { noticeOf, retried, useFeature, useStore } from '../../state/index.ts';
import { Button, Checkbox, Dialog, Icon, Message } from '../../ui/index.ts';
import { NoticeList } from '../notice-list.tsx';
import { BesideButton } from '../second/beside-button.tsx';
import { createDraft, type Draft, fileSource, LONGEST_EDITABLE, textSource } from './draft.ts';
import { EncodingChoice } from './encoding-choice.tsx';
import { PreviewTable } from './preview-table.tsx';
import { patched, ReadingControls } from './reading-controls.tsx';
import { TargetChoice } from './target-choice.tsx';
import type { Preview } from './worker.ts';

const TYPING_PAUSE_MS = 200;

const isEmpty = ({ source }: Draft) => source.kind === 'text' && source.text.trim() === '';

function usePreview(current: Draft) {
  const { ask } = useStore();
  const { source, reading, target, counted } = current;
  const [state, setState] = useState<{ preview?: Preview; problem?: Notice }>({});
  useEffect(() => {
    if (isEmpty(current)) return setState({});
    const controller = new AbortController();
    const question = () =>
      ask((worker) => worker.open.preview({ source, reading, target, counted }), controller);
    const look = () =>
      retried(question, () => !controller.signal.aborted).then(
        (preview) => setState({ preview, problem: preview.problem }),
        (error) => {
          const problem = noticeOf(error);
          if (problem) setState({ problem });
        },
      );
    const timer = setTimeout(look, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [source, reading, target, counted]);
  return state;
}

/** Whether a text is another retyped, rather than a new one pasted over it. */
function isRetyped(before: string, after: string): boolean {
  const lines = new Set(before.split('\n'));
  return after.split('\n').some((line) => line !== '' && lines.has(line));
}

function SourceBox({ source, continues }: Draft) {
  const { t } = useStore();
  const { revise, startDraft } = useFeature(createDraft);
  const { open } = t.value.table;
  const box = useRef<HTMLTextAreaElement>(null);
  // The dialog takes the focus as it opens, which is after this is mounted.
  useLayoutEffect(() => queueMicrotask(() => box.current?.focus()), []);
  if (source.kind === 'text' && source.text.length <= LONGEST_EDITABLE) {
    return (
      <textarea
        ref={box}
        class="table-text"
        aria-label={open.text}
        placeholder={open.placeholder}
        spellcheck={false}
        value={source.text}
        // Chromium lays out inserted (as against pasted) text again after each of its lines.
        onBeforeInput={(event) => {
          const { currentTarget: area, data, inputType } = event;
          if (inputType !== 'insertText' || !data?.includes('\n')) return;
          event.preventDefault();
          area.setRangeText(data, area.selectionStart, area.selectionEnd, 'end');
          area.dispatchEvent(new Event('input'));
        }}
        onInput={({ currentTarget: { value } }) => {
          const same = continues ? isRetyped(source.text, value) : value !== '';
          if (same) revise({ source: { ...source, text: value } });
          else startDraft(textSource(value));
        }}
      />
    );
  }
  return (
    <div class="chosen-file">
      <Icon name="table" />
      <b>{source.name || t.value.table.pasted}</b>
      <Button
        kind="quiet"
        icon="close"
        label={open.remove}
        onClick={() => startDraft(textSource(''))}
      />
    </div>
  );
}

function FileButton() {
  const { t } = useStore();
  const { startDraft } = useFeature(createDraft);
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button class="choose-file" onClick={() => input.current!.click()}>
        {t.value.table.open.chooseFile}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) startDraft(fileSource(file));
          currentTarget.value = '';
        }}
      />
    </>
  );
}

function Findings({ current, preview }: { current: Draft; preview: Preview }) {
  const { t, work } = useStore();
  const { revise } = useFeature(createDraft);
  const words = t.value.table.counts;
  const { reading, refusal, counted = false } = current;
  const { weight, classCounts } = preview.counts;
  const offer = classCounts
    ? words.offerClassCounts(classCounts)
    : weight && words.offerWeight(weight);
  const isNew = !work.value || current.continues !== work.value.source;
  const patchReading = (patch: ReadOptions) => revise({ reading: patched(reading, patch) });
  return (
    <>
      <EncodingChoice
        lines={preview.encodings}
        value={reading.encoding ?? preview.read?.reading.encoding}
        onChange={(encoding) => patchReading({ encoding })}
      />
      {isNew && offer && (
        <Checkbox label={offer} value={counted} onChange={(on) => revise({ counted: on })} />
      )}
      {isNew && (
        <TargetChoice
          likely={preview.likely}
          value={current.target ?? preview.settings.target ?? ''}
          onChange={(target) => revise({ target })}
        />
      )}
      {preview.lines.length > 0 && (
        <PreviewTable {...{ preview, reading }} onChange={patchReading} />
      )}
      <NoticeList
        notices={preview.notices.filter(
          ({ code }) => code !== refusal?.code && (isNew || code !== 'targetChosen'),
        )}
        shown={8}
      />
    </>
  );
}

export function OpenDialog() {
  const { job, t } = useStore();
  const { dialogOpen, draft, openDraft, revise, startDraft } = useFeature(createDraft);
  const { open } = t.value.table;
  const current = draft.value;
  const { preview, problem } = usePreview(current);
  const [opening, setOpening] = useState(false);
  const running = opening ? job.value : undefined;
  const close = () => {
    running?.cancel();
    dialogOpen.value = false;
  };
  const setAside = () => {
    close();
    startDraft(textSource(''));
  };
  const use = () => {
    setOpening(true);
    void openDraft().finally(() => setOpening(false));
  };
  const actions = running ? (
    <>
      <progress value={running.done} aria-label={open[running.phase]} />
      <span class="muted">{open[running.phase]}</span>
      <Button onClick={running.cancel}>{open.cancel}</Button>
    </>
  ) : (
    <>
      <FileButton />
      {preview && !current.continues && <BesideButton {...current} onPick={setAside} />}
      <Button kind="primary" onClick={use}>
        {open.use}
      </Button>
    </>
  );
  return (
    <Dialog
      title={open.title}
      wide
      onClose={close}
      actions={<div class="open-actions">{actions}</div>}
    >
      <p class="muted">{open.lead}</p>
      <SourceBox {...current} />
      {current.refusal ? (
        <Message kind="error" notice={current.refusal} />
      ) : (
        <Message kind="warning" notice={problem} />
      )}
      {(preview || problem) && (
        <ReadingControls
          {...current}
          preview={preview?.read}
          onChange={(reading) => revise({ reading })}
        />
      )}
      {preview && <Findings {...{ current, preview }} />}
    </Dialog>
  );
}
