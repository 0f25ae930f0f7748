import '../share/share.css';
import { isLocal } from '../../core/link/address.ts';
import { handoutWords } from '../../core/text/handouts.ts';
import { notice } from '../../core/text/notice.ts';
import { CopyField } from '../share/copy-field.tsx';
import { createOutgoing } from '../share/outgoing.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Message } from '../ui/index.ts';

interface Props {
  /** Absent where the rows would not fit. */
  link?: string;
  /** How many of the lecturer's own it holds. */
  rows: number;
}

export function StudentsLink({ link, rows }: Props) {
  const { t } = useStore();
  const { base } = useFeature(createOutgoing);
  const words = handoutWords(t.value).homework.dialog;
  if (!link) return <Message kind="warning" notice={notice('homeworkTooLargeForLink')} />;
  return (
    <>
      <CopyField label={words.link} help={words.linkHelp(rows)} text={link} />
      {isLocal(base.value) && <Message kind="warning">{words.linkLocal}</Message>}
    </>
  );
}
