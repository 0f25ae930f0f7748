import { useStore } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';
import { bookOf, usesBookRows } from './method.ts';

/** On the book's training rows the root is tied, and the book does not take the leftmost feature. */
export function BookRoot() {
  const { finalTree, setChoice, t, takesChoices, work } = useStore();
  if (!takesChoices.value || !usesBookRows(work.value!)) return null;
  const { path, split } = bookOf(work.value!)!.choices[0]!;
  const feature = split!.feature!;
  const node = finalTree.value.node(finalTree.value.find(path)!);
  if (node.ties === 0 || node.split?.feature === feature) return null;
  const { page } = t.value;
  return (
    <Message>
      <p>{page.bookRoot(feature)}</p>
      <Button onClick={() => setChoice(path, { split })}>{page.takeBookRoot(feature)}</Button>
    </Message>
  );
}
