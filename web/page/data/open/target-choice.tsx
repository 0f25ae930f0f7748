import './target-choice.css';
import { useStore } from '../../state/index.ts';
import { Segmented } from '../../ui/index.ts';

interface Props {
  /** Best first. */
  likely: string[];
  value: string;
  onChange(target: string): void;
}

/** Shown only where the target is a guess among several. */
export function TargetChoice({ likely, value, onChange }: Props) {
  const words = useStore().t.value.table.start;
  if (likely.length < 2) return null;
  return (
    <div class="target-choice">
      <Segmented
        label={words.target}
        help={words.targetHelp}
        value={value}
        options={likely.map((name) => ({ value: name, label: name }))}
        onChange={onChange}
      />
    </div>
  );
}
