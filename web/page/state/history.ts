export interface History<Step> {
  past: Step[];
  present?: Step;
  future: Step[];
  /** A step with the same key replaces the present, so that a drag is one step. */
  merge?: unknown;
}

const UNDO_LIMIT = 200;

export function pushed<Step>(before: History<Step>, present: Step, merge?: unknown): History<Step> {
  const keep = before.present && (merge === undefined || merge !== before.merge);
  const past = keep ? [...before.past, before.present!].slice(-UNDO_LIMIT) : before.past;
  return { past, present, future: [], merge };
}

export function undone<Step>({ past, present, future }: History<Step>): History<Step> | undefined {
  if (past.length === 0) return undefined;
  return { past: past.slice(0, -1), present: past.at(-1), future: [present!, ...future] };
}

export function redone<Step>({ past, present, future }: History<Step>): History<Step> | undefined {
  if (future.length === 0) return undefined;
  return { past: [...past, present!], present: future[0], future: future.slice(1) };
}
