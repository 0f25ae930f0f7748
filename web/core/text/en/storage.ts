export const texts = {
  title: 'Kept in this browser',
  states: {
    workKept: 'Work is kept in this browser',
    rowsKept: 'This browser keeps your rows',
    rowsNotKept: 'Your rows are not being kept',
    deleted: 'This work is no longer kept',
    failing: 'Work is not being kept',
  },
  keepRows: 'Keep my own tables in this browser',
  keepRowsHelp:
    'A reload then brings them back. They never leave this computer. Turning this off deletes them, and the lessons that hold them.',
  kinds: { own: 'Your tables', received: 'Shared with you', sample: 'Examples' },
  treeOnly: 'Tree only',
  predicts: (target: string) => `predicts ${target}`,
  earlier: (count: number) => `Other versions (${count})`,
  onScreen: 'On screen',
  open: 'Open',
  remove: (name: string) => `Delete ${name}`,
  removeQuestion: (name: string) => `Delete ${name}, and all work on it, from this browser?`,
  removeYes: 'Delete',
  nothing: 'Nothing is kept.',
  clear: 'Clear everything',
  clearQuestion: 'Delete all tables, lessons and work from this browser? This cannot be undone.',
  clearYes: 'Delete everything',
  deleted: 'The work on screen is not kept: a reload would lose it, unless you change it first.',
  keepAgain: 'Keep it',
  openNow: 'Open it',
};

export const notices = {
  earlierWorkKept: () =>
    'Your earlier work is safe: it is listed under “This browser keeps your rows”.',
  storageFull: () =>
    'This browser’s storage is full, so a reload would lose this work. Save it as a file, under Share, or delete kept work at the foot of the settings.',
  storageForbidden: () =>
    'This browser does not let the page store anything, so a reload would lose this work. Save it as a file, under Share.',
  storageSilent: () =>
    'This browser’s storage is not answering. Earlier work has not been deleted, but a reload may lose new work: save it as a file, under Share.',
  notOpened: () => 'The new table was not opened, because a change was made while it loaded.',
  pasteOpened: () => 'What you pasted has been opened as a new table.',
  decisionsDropped: () => 'The splits or class names chosen by hand have been removed.',
  drawingReplaced: () => 'Your drawing has been replaced.',
};
