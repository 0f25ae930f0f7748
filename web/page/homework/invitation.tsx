// A homework's link cannot open anything until the student has said who they are.
import { signal } from '@preact/signals';
import { type Store, useFeature } from '../state/index.ts';
import { lazy } from '../ui/index.ts';
import type { Invitation } from './student-dialog.tsx';

const StudentDialog = lazy(() => import('./student-dialog.tsx').then((m) => m.StudentDialog));

const createInvitation = () => signal<Invitation>();

export async function receiveHomework(store: Store, link: string): Promise<void> {
  const { readHomework } = await import('../../core/homework/link.ts');
  const invitation = store.feature(createInvitation);
  const homework = readHomework(link);
  await new Promise<void>((onClose) => {
    invitation.value = { homework, onClose };
  });
  invitation.value = undefined;
}

export function HomeworkInvitation() {
  const invitation = useFeature(createInvitation).value;
  return invitation ? <StudentDialog {...invitation} /> : null;
}
