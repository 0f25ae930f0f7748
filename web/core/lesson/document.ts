// A lesson as a file, and as a link, which is that file deflated. Each table is written once.
import * as v from 'valibot';
import { conform } from '../document/check.ts';
import * as shapes from '../document/shapes.ts';
import { lineNames } from '../explain/arithmetic.ts';
import { fromFragment, toFragment } from '../link/fragment.ts';
import type { TableSource } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import { LESSON_FORMAT, LESSON_FRAGMENT } from './recognise.ts';
import { type Lesson, ownParts } from './types.ts';

const VERSION = 1;
export const MOST_SLIDES = 200;

const { source, ...plan } = shapes.work(v.never()).entries;

const file = v.object({
  title: shapes.text,
  tables: v.array(source),
  slides: v.pipe(
    v.array(
      // Strict, since a slide that lost what a later version added would show something else.
      v.strictObject({
        caption: v.optional(shapes.text, ''),
        table: shapes.whole,
        ...plan,
        view: v.optional(v.strictObject(shapes.view.wrapped.entries), () => ({})),
        panels: v.optional(v.array(shapes.text)),
        beside: v.optional(v.pick(v.object(plan), ['settings', 'choices', 'recipes'])),
        open: v.optional(shapes.text),
        parts: v.optional(v.array(v.picklist([...ownParts, ...lineNames]))),
      }),
    ),
    v.maxLength(MOST_SLIDES),
  ),
});

const sameTable = (a: TableSource, b: TableSource) =>
  a.kind === 'text' && b.kind === 'text'
    ? a.name === b.name && a.text === b.text
    : a.kind === 'sample' && b.kind === 'sample' && a.id === b.id;

/** The tables of a lesson's slides, each once. */
export function tablesOf({ slides }: Lesson): TableSource[] {
  const tables: TableSource[] = [];
  for (const { work } of slides) {
    if (!tables.some((table) => sameTable(table, work.source))) tables.push(work.source);
  }
  return tables;
}

export function writeLesson(lesson: Lesson, indent?: number): string {
  const tables = tablesOf(lesson);
  const slides = lesson.slides.map(({ caption, work: { source, ...plan }, ...rest }) => ({
    caption,
    table: tables.findIndex((table) => sameTable(table, source)),
    ...plan,
    ...rest,
  }));
  const content = { format: LESSON_FORMAT, version: VERSION, title: lesson.title, slides, tables };
  return JSON.stringify(content, undefined, indent);
}

/** Undefined when the lesson is too large for a link. */
export async function lessonFragment(lesson: Lesson): Promise<string | undefined> {
  const fragment = await toFragment(new Blob([writeLesson(lesson)]), VERSION);
  return fragment && LESSON_FRAGMENT + fragment;
}

function textOfLink(link: string): string {
  const fragment = link.slice(link.indexOf(LESSON_FRAGMENT) + LESSON_FRAGMENT.length);
  return new TextDecoder().decode(fromFragment(fragment.replace(/\s/g, '')).content);
}

/** Takes a link, or the text of a file. */
export function readLesson(text: string): Lesson {
  const json = text.trimStart().startsWith('{') ? text.trim() : textOfLink(text);
  const head = v.looseObject({ format: v.literal(LESSON_FORMAT), version: shapes.whole });
  const parsed = conform(v.pipe(v.string(), v.parseJson(), head), json, 'badLesson');
  if (parsed.version > VERSION) refuse('badLesson', 'version');
  const { title, tables, slides } = conform(file, parsed, 'badLesson');
  return {
    title,
    slides: slides.map(({ caption, table, view, panels, beside, open, parts, ...plan }, at) => {
      const { lesson, presenting, ...still } = view;
      const source = tables[table] ?? refuse('badLesson', `slides.${at}.table`);
      return { caption, work: { source, ...plan }, view: still, panels, beside, open, parts };
    }),
  };
}
