/** A run of plain text, or a formula's LaTeX. */
export type CaptionRun = { text: string } | { latex: string };

/** As in pandoc, so that "$5 or $10" is text: no space inside either sign, and no digit after. */
const RUN = /\\\$|\$\$((?:\\.|[^\\$])+)\$\$|\$(?!\s)((?:\\.|[^\\$])+)(?<!\s)\$(?!\d)/gs;

/** Nothing but the dollar sign has a meaning in a caption, and `\$` is that sign itself. */
export function captionRuns(caption: string): CaptionRun[] {
  const runs: CaptionRun[] = [];
  let from = 0;
  for (const { 0: whole, 1: doubled, 2: single, index } of caption.matchAll(RUN)) {
    const latex = doubled ?? single;
    runs.push({ text: caption.slice(from, index) }, latex ? { latex } : { text: '$' });
    from = index + whole.length;
  }
  return [...runs, { text: caption.slice(from) }];
}
