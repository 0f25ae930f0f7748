// A lesson as a file, and as a link, which is that file deflated. Each table is written once.
import * as v from 'valibot';
import { conform } from '../document/check.ts';
import * as shapes from '../document/shapes.ts';
import { lineNames } from '../explain/arithmetic.ts';
import { fromFragment, toFragment } from '../link/fragment.ts';
import { heldOutSets, type TableSource } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import { LESSON_FORMAT, LESSON_FRAGMENT } from './recognise.ts';
import { type Lesson, ownParts } from './types.ts';

const VERSION = 1;
export const MOST_SLIDES = 200;

const { source, secondTables: _, ...plan } = shapes.work(v.never()).entries;
const second = v.object({ table: shapes.whole, reading: plan.reading });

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
        secondTables: v.optional(v.record(v.picklist(heldOutSets), second)),
        view: v.optional(v.strictObject(shapes.view.wrapped.entries), () => ({})),
        fingerprint: v.optional(shapes.whole),
        panels: v.optional(v.array(shapes.text)),
        beside: v.optional(
          v.pick(v.object(plan), ['settings', 'choices', 'recipes', 'searchResult']),
        ),
        open: v.optional(shapes.text),
        parts: v.optional(v.array(v.picklist([...ownParts, ...lineNames]))),
      }),
    ),
    v.maxLength(MOST_SLIDES),
  ),
});

export const sameTable = (a: TableSource, b: TableSource) =>
  a.kind === 'text' && b.kind === 'text'
    ? a.name === b.name && a.text === b.text
    : a.kind === 'sample' && b.kind === 'sample' && a.id === b.id;

/** The tables of a lesson's slides, each once. */
export function tablesOf({ slides }: Lesson): TableSource[] {
  const tables: TableSource[] = [];
  const uses = slides.flatMap(({ work }) => [work, ...Object.values(work.secondTables ?? {})]);
  for (const { source } of uses) {
    if (!tables.some((table) => sameTable(table, source))) tables.push(source);
  }
  return tables;
}

function eachOf<From, To>(sets: Record<string, From> | undefined, turn: (one: From) => To) {
  return sets && Object.fromEntries(Object.entries(sets).map(([set, one]) => [set, turn(one)]));
}

export function writeLesson(lesson: Lesson, indent?: number): string {
  const tables = tablesOf(lesson);
  const numbered = ({ source, ...rest }: { source: TableSource }) => ({
    table: tables.findIndex((table) => sameTable(table, source)),
    ...rest,
  });
  const slides = lesson.slides.map(({ caption, work, ...rest }) => ({
    caption,
    ...numbered(work),
    secondTables: eachOf(work.secondTables, numbered),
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
    slides: slides.map((slide, at) => {
      const { caption, view, fingerprint, panels, beside, open, parts, ...given } = slide;
      const { lesson, presenting, ...still } = view;
      const withSource = <Use extends { table: number }>({ table, ...rest }: Use) => ({
        source: tables[table] ?? refuse('badLesson', `slides.${at}.table`),
        ...rest,
      });
      const work = { ...withSource(given), secondTables: eachOf(given.secondTables, withSource) };
      return { caption, work, view: still, fingerprint, panels, beside, open, parts };
    }),
  };
}
