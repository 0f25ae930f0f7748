// One page for someone who will not open the tool. It holds no row of the table.
import type { Drawing } from '../picture/drawing.ts';
import { handoutWords } from '../text/handouts.ts';
import { Tree } from '../tree/tree.ts';
import { methodName } from '../wording/method.ts';
import { rowCountOf } from '../wording/summaries.ts';
import { markup } from './html/markup.ts';
import { figure, page } from './html/page.ts';
import { pictureOf } from './picture.ts';
import { crossValidation, importanceSection, scoresSection, verdict } from './report/figures.ts';
import { rulesSection } from './report/rules.ts';
import type { Exported, ExportSource } from './source.ts';

/** What can still be read when it is shrunk to the page's width. */
const LEGIBLE = { mostCards: 63, room: { width: 1000, height: 1150 }, dots: undefined };

/** A page is taller than it is wide, so more of a tree may fit from left to right. */
function legiblePicture(source: ExportSource): Drawing {
  const topDown = pictureOf(source, LEGIBLE);
  if (!topDown.folded) return topDown;
  const across = pictureOf(source, { ...LEGIBLE, layout: 'left-right' });
  return across.cardCount! > topDown.cardCount! ? across : topDown;
}

const STYLES = `
.verdict { margin: 1rem 0; padding: .8rem 1rem; border-radius: 8px; background: #f1f5f1; font-size: 1.1em; }
td i { display: inline-block; width: .6em; height: .6em; margin-right: .45em; border-radius: 50%; }
dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: .3rem 1rem; max-width: 36rem; }
dd { display: flex; align-items: center; gap: .5rem; margin: 0; }
dd i { height: .7rem; border-radius: 2px; background: #6f7d76; }`;

export async function write(source: ExportSource): Promise<Exported> {
  const { model, texts } = source;
  const words = handoutWords(texts).report;
  const tree = new Tree(model.tree);
  const folds = await crossValidation(source);
  const drawing = legiblePicture(source);
  const title = words.title(model.schema.target);
  const about = words.about(
    methodName(model.settings, texts),
    rowCountOf(model.scores.train),
    tree.leaves(),
  );
  const body = [
    markup`<h1>${title}</h1>\n<p class="muted">${about}</p>\n`,
    verdict(source, folds),
    figure(drawing),
    drawing.folded && markup`<p class="muted">${texts.notices.pictureFolded()}</p>\n`,
    rulesSection(source, tree),
    scoresSection(source, folds),
    importanceSection(source),
  ];
  return { content: page(title, texts, body, STYLES) };
}
