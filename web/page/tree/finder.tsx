import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { nodeSearch } from '../../core/picture/search.ts';
import { type Shown, useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';

export interface FinderProps {
  shown: Shown;
  selected: number;
  onSelect(id: number): void;
  onClose(): void;
}

/** Selects each node that matches in turn, which brings it into view however deep it is folded. */
export function Finder({ shown: { tree, of }, selected, onSelect, onClose }: FinderProps) {
  const { tools, close } = useStore().t.value.page;
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const search = useMemo(() => nodeSearch(tree, of.model.schema), [tree]);
  const found = useMemo(() => search(query), [search, query]);
  const at = found.indexOf(selected);
  useLayoutEffect(() => input.current!.focus(), []);
  useLayoutEffect(() => {
    if (found.length > 0) onSelect(found[0]!);
  }, [query]);

  function step(by: number): void {
    if (found.length > 0) onSelect(found.at((Math.max(at, by < 0 ? 0 : -1) + by) % found.length)!);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') step(event.shiftKey ? -1 : 1);
    if (event.key === 'Escape') onClose();
  }

  const none = found.length === 0;
  return (
    <div class="tree-finder">
      <input
        ref={input}
        type="search"
        aria-label={tools.find}
        placeholder={tools.findHint}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <span class="muted" aria-live="polite">
        {query.trim() && tools.found(at + 1, found.length)}
      </span>
      <Button
        kind="quiet"
        icon="up"
        label={tools.previous}
        disabled={none}
        onClick={() => step(-1)}
      />
      <Button kind="quiet" icon="down" label={tools.next} disabled={none} onClick={() => step(1)} />
      <Button kind="quiet" icon="close" label={close} onClick={onClose} />
    </div>
  );
}
