import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { writeFile } from '../../core/document/file.ts';
import { isLocal } from '../../core/link/address.ts';
import { type Notice, refuse } from '../../core/text/notice.ts';
import { WholeLesson } from '../lessons/whole-lesson.tsx';
import { noticeOf, useFeature, useStore } from '../state/index.ts';
import { hasOwnRows } from '../storage/autosave.ts';
import { Button, Dialog, DraftInput, download, Field, Message, Segmented } from '../ui/index.ts';
import { Contents, ExtrasChoice } from './contents.tsx';
import { CopyField } from './copy-field.tsx';
import { openShared } from './open.ts';
import { createOutgoing, useLink } from './outgoing.ts';
import { fitsQrCode, LengthWarning, QrCode, qrSvg } from './qr-code.tsx';

function WhatGoesOut() {
  const { t } = useStore();
  const { setWithData, shownWork, withData } = useFeature(createOutgoing);
  const words = t.value.share;
  const work = shownWork.value;
  const table = work?.secondTables ? 'several' : hasOwnRows(work) ? 'own' : 'sample';
  return (
    <Segmented
      label={words.whatToShare}
      hideLabel
      help={words.holds[withData.value ? table : 'tree']}
      value={withData.value ? 'data' : 'tree'}
      options={[
        { value: 'tree', label: words.treeOnly },
        { value: 'data', label: words.treeWithData, disabled: !shownWork.value },
      ]}
      onChange={(kind) => setWithData(kind === 'data')}
    />
  );
}

function PublicAddress({ onCommit }: { onCommit(typed: string): void }) {
  const { t } = useStore();
  const { base, publicAddress } = useFeature(createOutgoing);
  const words = t.value.share;
  return (
    <>
      {isLocal(base.value) && <Message kind="warning">{words.local}</Message>}
      <Field label={words.publicAddress} help={words.publicAddressHelp}>
        {(ties) => (
          <DraftInput
            {...ties}
            type="text"
            placeholder="https://example.org/melontree/"
            value={publicAddress.value}
            onCommit={onCommit}
          />
        )}
      </Field>
    </>
  );
}

function embedCode(link: string, title: string): string {
  const address = new URL(link);
  address.search = address.search ? `${address.search}&embed` : 'embed';
  const source = address.href.replaceAll('&', '&amp;');
  return `<iframe src="${source}" title="${title}" width="100%" height="560" style="border:0"></iframe>`;
}

/** `children` stand between the link and its embed. */
function Link({ link, children }: { link: string; children: ComponentChildren }) {
  const { t } = useStore();
  const words = t.value.share;
  const saveCode = () => download('melontree-qr.svg', qrSvg(link), 'image/svg+xml');
  return (
    <div class="share-link">
      <div class="stack">
        <CopyField kind="primary" label={words.link} help={words.length(link.length)} text={link} />
        <LengthWarning link={link} />
        {children}
        <CopyField
          label={words.embed}
          help={words.embedHelp}
          text={embedCode(link, words.embedTitle)}
        />
      </div>
      {fitsQrCode(link) && (
        <div class="share-code">
          <QrCode link={link} />
          <Button kind="quiet" icon="download" onClick={saveCode}>
            {words.saveQrCode}
          </Button>
        </div>
      )}
    </div>
  );
}

export function ShareDialog({ onClose }: { onClose(): void }) {
  const store = useStore();
  const { model, t } = store;
  const { gather, servedLocally, setPublicAddress, withData } = useFeature(createOutgoing);
  const words = t.value.share;
  const { link, refusal, sharing } = useLink();
  const [failure, setFailure] = useState<Notice>();
  const picker = useRef<HTMLInputElement>(null);

  const attempt = async (action: () => unknown) => {
    setFailure(undefined);
    try {
      await action();
    } catch (error) {
      setFailure(noticeOf(error));
    }
  };
  const saveFile = async () => {
    const name = `${model.value.schema.target}.melontree.json`;
    download(name, await writeFile(await gather('file')), 'application/json');
  };
  const openFile = async (input: HTMLInputElement) => {
    const blob = input.files?.[0];
    input.value = '';
    if (!blob) return;
    if (!(await openShared(store, { kind: 'file', name: blob.name, blob })))
      refuse('notASavedTree');
    onClose();
  };

  const actions = (
    <>
      <input
        ref={picker}
        type="file"
        accept=".json"
        hidden
        onChange={({ currentTarget }) => attempt(() => openFile(currentTarget))}
      />
      <Button onClick={() => picker.current?.click()}>{words.openFile}</Button>
      <Button kind={refusal && 'primary'} icon="download" onClick={() => attempt(saveFile)}>
        {words.saveFile}
      </Button>
    </>
  );
  return (
    <Dialog wide title={words.title} onClose={onClose} actions={actions}>
      <WholeLesson onLeave={onClose} />
      <WhatGoesOut />
      {!withData.value && model.value.settings.trees && (
        <Message>{t.value.ensemble.sharedAlone}</Message>
      )}
      {!withData.value && sharing && !sharing.work && <Contents model={sharing.model} />}
      {!withData.value && <ExtrasChoice />}
      {link && (
        <Link link={link}>
          {servedLocally && (
            <PublicAddress onCommit={(typed) => attempt(() => setPublicAddress(typed))} />
          )}
        </Link>
      )}
      {!link && !refusal && <div class="share-link" aria-busy="true" />}
      <Message kind="warning" notice={refusal} />
      <Message kind="error" notice={failure} />
    </Dialog>
  );
}
