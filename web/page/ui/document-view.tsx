interface Props {
  label: string;
  /** A whole page. Absent while it is being written. */
  html?: string;
  class: string;
}

/** Shows a file of ours as its reader will see it. */
export function DocumentView({ label, html, class: classes }: Props) {
  // A frame whose content is replaced would add to the browser's history.
  return html === undefined ? (
    <div class={classes} aria-busy />
  ) : (
    <iframe key={html} class={classes} title={label} srcdoc={html} />
  );
}
