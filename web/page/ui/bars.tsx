import './bars.css';
import { max } from 'd3-array';

interface Bar {
  name: string;
  value: number;
  text: string;
  strong?: boolean;
}

/** `full`: the value that fills a line, where that is not the greatest. */
export function Bars({ bars, full }: { bars: Bar[]; full?: number }) {
  const longest = full ?? max(bars, ({ value }) => value)!;
  return (
    <ol class="bar-list">
      {bars.map(({ name, value, text, strong = true }) => (
        <li key={name} class={strong ? undefined : 'faint'}>
          <span>{name}</span>
          <i style={{ width: `${value > 0 ? (100 * value) / longest : 0}%` }} />
          <span class="muted">{text}</span>
        </li>
      ))}
    </ol>
  );
}
