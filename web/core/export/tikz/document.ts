// A drawing as a LaTeX document, shape for shape.
import type { Drawing, Item } from '../../picture/drawing.ts';
import type { Mark } from '../../picture/marks.ts';
import type { Texts } from '../../text/index.ts';
import { type Notice, notice, say } from '../../text/notice.ts';
import { joinLines, oneLine } from '../lines.ts';
import { number, point, tikzPath } from './path.ts';
import { TexText } from './text.ts';

const tex = String.raw;

/** Points to a pixel. */
const UNIT = 0.75;
/** TeX can measure 16,383 points, and has a fixed memory. */
export const TEX_LIMITS = { mostCards: 400, room: { width: 14_000, height: 14_000 } };
const MOST_FOREIGN = 8;
const ANCHORS: Record<string, string> = { start: 'base west', end: 'base east' };

const points = (pixels: unknown) => `${number(Number(pixels) * UNIT)}pt`;
const comment = (text: string) => `% ${oneLine(text)}`;

class Pen {
  readonly text = new TexText();
  /** By name. They take no parameter, which would break inside a frame of beamer's. */
  readonly fonts = new Map<string, string>();
  readonly colours = new Map<string, string>();

  private colour(hex: unknown): string {
    const key = String(hex).slice(1).toUpperCase();
    if (key === 'FFFFFF') return 'white';
    if (!this.colours.has(key)) this.colours.set(key, `tree${this.colours.size + 1}`);
    return this.colours.get(key)!;
  }

  private label({ attributes, text = '' }: Mark): string {
    const {
      x,
      y,
      fill,
      'font-size': size,
      'font-weight': bold,
      'text-anchor': anchor,
    } = attributes;
    const font = `${bold ? 'bold' : 'plain'}${size}`;
    const series = bold ? tex`\bfseries` : '';
    this.fonts.set(font, tex`\sffamily${series}\fontsize{${points(size)}}{0}\selectfont`);
    const options = [
      font,
      `text=${this.colour(fill)}`,
      ...(ANCHORS[String(anchor)] ? [`anchor=${ANCHORS[String(anchor)]}`] : []),
    ];
    return tex`\node[${options.join(', ')}] at ${point(+x!, +y!)} {${this.text.print(text)}};`;
  }

  private shape({ tag, attributes }: Mark): string {
    const { fill, stroke, 'fill-opacity': opacity, 'stroke-dasharray': dashes } = attributes;
    const [x = 0, y = 0, width = 0, height = 0, rx = 0] = ['x', 'y', 'width', 'height', 'rx'].map(
      (name) => Number(attributes[name] ?? 0),
    );
    const [dash, gap] = String(dashes).split(' ');
    const shift = /translate\((\S+) (\S+)\)/.exec(String(attributes.transform));
    const options = [
      fill && fill !== 'none' && opacity !== 0 && `fill=${this.colour(fill)}`,
      opacity && `fill opacity=${number(+opacity)}`,
      stroke &&
        `draw=${this.colour(stroke)}, line width=${points(attributes['stroke-width'] ?? 1)}`,
      dashes && `dash pattern=on ${points(dash)} off ${points(gap)}`,
      attributes['stroke-linecap'] && 'line cap=round',
      rx && `rounded corners=${points(Math.min(rx, width / 2, height / 2))}`,
      shift && `shift={${point(+shift[1]!, +shift[2]!)}}`,
    ];
    const path =
      tag === 'rect'
        ? `${point(x, y)} rectangle +${point(width, height)}`
        : tikzPath(String(attributes.d));
    return tex`\path[${options.filter(Boolean).join(', ')}] ${path};`;
  }

  lines(item: Item, indent: string): string[] {
    if ('tag' in item)
      return [indent + (item.tag === 'text' ? this.label(item) : this.shape(item))];
    if (item.items.length === 0) return [];
    return [
      ...(item.title ? [indent + comment(item.title.slice(0, 200))] : []),
      tex`${indent}\begin{scope}[shift={${point(item.x, item.y)}}]`,
      ...item.items.flatMap((each) => this.lines(each, `${indent}  `)),
      tex`${indent}\end{scope}`,
    ];
  }
}

export function tikzDocument(
  drawing: Drawing,
  texts: Texts,
): { content: string; notices: Notice[] } {
  const words = texts.output.export;
  const pen = new Pen();
  const body = drawing.items.flatMap((item) => pen.lines(item, '  '));
  const { chinese, foreign } = pen.text;
  const notices = [
    ...(drawing.folded ? [notice('pictureFolded')] : []),
    ...(foreign.size > 0 ? [notice('texNeedsFont', [...foreign].slice(0, MOST_FOREIGN))] : []),
  ];
  const unicode = chinese || foreign.size > 0;
  const lines = [
    // Many editors take the compiler from this line.
    ...(unicode ? ['% !TeX program = xelatex'] : []),
    comment(drawing.title.slice(0, 200)),
    comment(words.texUse(unicode ? 'XeLaTeX' : 'pdfLaTeX, XeLaTeX, LuaLaTeX')),
    ...notices.map((each) => comment(say(each, texts))),
    tex`\documentclass[tikz]{standalone}`,
    ...(unicode
      ? [chinese ? tex`\usepackage{ctex}` : tex`\usepackage{fontspec}`]
      : [tex`\usepackage{iftex}`, tex`\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\fi`]),
    tex`\begin{document}`,
    tex`\begin{tikzpicture}[x=${UNIT}pt, y=-${UNIT}pt, anchor=base, inner sep=0]`,
    ...Array.from(pen.fonts, ([name, font]) => tex`  \tikzset{${name}/.style={font=${font}}}`),
    ...Array.from(pen.colours, ([hex, name]) => tex`  \definecolor{${name}}{HTML}{${hex}}`),
    tex`  \useasboundingbox (0,0) rectangle ${point(drawing.width, drawing.height)};`,
    ...body,
    tex`\end{tikzpicture}`,
    tex`\end{document}`,
  ];
  return { content: joinLines(lines), notices };
}
