import { ROOT } from '../../core/tree/tree.ts';
import { finalTree, setChoice, t, work } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';
import { BOOK, usesBookRows } from './method.ts';

/** On the book's training rows the root is tied, and the book does not take the leftmost feature. */
export function BookRoot() {
  const root = finalTree.value.node(ROOT);
  if (!usesBookRows(work.value!) || root.ties === 0 || root.split?.feature === BOOK.root)
    return null;
  const { page } = t.value;
  return (
    <Message>
      <p>{page.bookRoot(BOOK.root)}</p>
      <Button onClick={() => setChoice([], { split: { feature: BOOK.root } })}>
        {page.takeBookRoot(BOOK.root)}
      </Button>
    </Message>
  );
}
