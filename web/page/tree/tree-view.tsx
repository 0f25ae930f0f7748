import { t, tree } from '../state/index.ts';

export function TreeView() {
  return <p>{t.value.output.leaves(tree.value.leaves())}</p>;
}
