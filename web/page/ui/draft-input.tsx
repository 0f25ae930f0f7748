import { useState } from 'preact/hooks';

interface Props {
  value: string;
  onCommit(text: string): void;
  /** What is wrong with a text, or nothing. */
  faultOf?(text: string): string;
  id?: string;
  type?: 'text' | 'number';
  min?: number;
  max?: number;
  step?: number | 'any';
  class?: string;
  placeholder?: string;
}

/** An input that keeps what is being typed through any redraw, and reports it when it is done. */
export function DraftInput({ value, onCommit, faultOf, ...rest }: Props) {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      {...(rest as object)}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={({ currentTarget: input }) => {
        input.setCustomValidity(faultOf?.(input.value) ?? '');
        if (!input.reportValidity()) return;
        setDraft(undefined);
        onCommit(input.value);
      }}
    />
  );
}
