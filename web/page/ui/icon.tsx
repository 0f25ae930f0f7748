/** Strokes on a 20 by 20 grid. */
const PATHS = {
  add: 'M10 4v12M4 10h12',
  remove: 'M4 10h12',
  close: 'M5 5l10 10M15 5L5 15',
  check: 'M4 10.5l4 4 8-9',
  up: 'M5 12.5l5-5 5 5',
  down: 'M5 7.5l5 5 5-5',
  left: 'M12.5 5l-5 5 5 5',
  right: 'M7.5 5l5 5-5 5',
  first: 'M14.5 5l-5 5 5 5M6 5v10',
  last: 'M5.5 5l5 5-5 5M14 5v10',
  play: 'M6.5 4.5v11l9-5.5z',
  pause: 'M7 4.5v11M13 4.5v11',
  undo: 'M7 4L3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 010 8.5H8',
  redo: 'M13 4l3.5 3.5L13 11M16 7.5H8A4.25 4.25 0 008 16h4',
  fit: 'M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4',
  sun: 'M10 7a3 3 0 100 6 3 3 0 000-6zM10 2.5V4M10 16v1.5M2.5 10H4M16 10h1.5M4.7 4.7l1 1M14.3 14.3l1 1M4.7 15.3l1-1M14.3 5.7l1-1',
  moon: 'M16.5 11.5a6.75 6.75 0 11-8-8 5.75 5.75 0 008 8z',
  share: 'M10 12.5V3M6.5 6.5L10 3l3.5 3.5M4 10.5V16.5h12v-6',
  download: 'M10 3v9.5M6.5 9L10 12.5 13.5 9M4 16.5h12',
  copy: 'M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1',
  present: 'M3 4h14v9.5H3zM10 13.5V17M7 17h6',
  table: 'M3 4h14v12H3zM3 8h14M3 12h14M8 8v8',
  settings:
    'M3 6h7M14 6h3M3 14h3M10 14h7M12 4a2 2 0 100 4 2 2 0 000-4zM8 12a2 2 0 100 4 2 2 0 000-4z',
  panelLeft: 'M3 4h14v12H3zM8 4v12',
  panelRight: 'M3 4h14v12H3zM12 4v12',
  info: 'M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM10 9.5v4M10 6.5v.1',
  warning: 'M10 3L2.5 16.5h15zM10 8.5v3.5M10 14.2v.1',
  edit: 'M4 16l.7-3.3L13.5 4 16 6.5l-8.7 8.8z',
  trash: 'M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6',
  print: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z',
  external: 'M11.5 3.5h5v5M16.5 3.5L9.5 10.5M14 12v4.5H3.5V6H8',
  search: 'M9 3.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM13 13l3.5 3.5',
  more: 'M4.5 10h.1M10 10h.1M15.5 10h.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
