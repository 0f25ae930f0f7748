import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  /** It takes a row of its own, after the others. */
  wide?: boolean;
  children?: ComponentChildren;
}

export function Section({ title, wide, children }: Props) {
  return (
    <section class={wide ? 'stack wide' : 'stack'}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
