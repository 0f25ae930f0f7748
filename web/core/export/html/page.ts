// One file that fetches nothing and runs nothing, to read on a screen or to print.
import type { Drawing } from '../../picture/drawing.ts';
import { FONT } from '../../picture/lettering.ts';
import { drawingSvg } from '../../picture/svg.ts';
import type { Texts } from '../../text/index.ts';
import { type Content, Markup, markup } from './markup.ts';

const STYLES = `
body { max-width: 60rem; margin: 2.5rem auto; padding: 0 1.25rem; color: #1c2421; background: #fff; font: 15px/1.55 ${FONT}; overflow-wrap: break-word; }
h1 { margin: 0 0 .25rem; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem; }
h3 { margin: 1.1rem 0 .25rem; font-size: 1rem; }
h1, h2, h3 { break-after: avoid; }
p { margin: .5rem 0; }
.muted, small { color: #505a55; }
table { margin: .75rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #dfe3df; text-align: left; vertical-align: top; }
th { border-color: #505a55; font-size: .85rem; vertical-align: bottom; }
tr, figure { break-inside: avoid; }
.figure { text-align: right; }
td.figure { white-space: nowrap; }
figure { margin: 1rem 0; text-align: center; }
figure svg { max-width: 100%; height: auto; }
@page { margin: 16mm; }
@media (max-width: 40rem) { table { display: block; overflow-x: auto; } }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 10.5pt; print-color-adjust: exact; } figure svg { max-height: 21cm; } }`;

export const figure = (drawing: Drawing) =>
  markup`<figure>${new Markup(drawingSvg(drawing))}</figure>\n`;

export function page(title: string, texts: Texts, body: Content, styles = ''): string {
  return markup`<!doctype html>
<html lang="${texts.page.languageTag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLES + styles)}
</style>
</head>
<body><main>
${body}</main></body>
</html>
`.source;
}
