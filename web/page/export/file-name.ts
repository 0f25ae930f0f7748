import type { Store } from '../state/index.ts';

/** `Survived-tree.svg`. The browser takes out what a file system forbids. */
export function fileName({ model }: Store, ending: string): string {
  return `${model.value.schema.target.slice(0, 60)}-${ending}`;
}
