export const LESSON_FORMAT = 'melontree-lesson';
export const LESSON_FRAGMENT = '#lesson.';

/** A lesson's link, or the text of its file, in which a tool may have sorted the fields. */
export const isLesson = (text: string) =>
  /^\s*[^\s#]*#lesson\.v\d/.test(text.slice(0, 1000)) ||
  /^\s*\{\s*"format"\s*:\s*"melontree-lesson"/.test(text.slice(0, 1000));
