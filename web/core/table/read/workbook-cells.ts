// A workbook's cell as the text that a CSV would hold. Dates and times are counts of days, and only
// their format tells them from other numbers.
import xlsx, { type CellObject } from '@e965/xlsx/dist/xlsx.mini.min';

const DAY = 86_400;
/** From the first day of Excel's two calendars to 1 January 1970. */
const DAYS_TO_1970 = { 1900: 25_569, 1904: 24_107 };
/** The year 10000. */
const LAST_DAY = 2_958_466;
/** Under a format of hours alone, more days than this are a date whose day is not shown. */
const LONGEST_DURATION = 366;

type Kind = 'number' | 'date' | 'time';

function kindOf(format: string): Kind {
  if (!xlsx.SSF.is_date(format)) return 'number';
  const codes = format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|AM\/PM|;.*/gi, '');
  return /[hs]|\[m/i.test(codes) && !/[yd]/i.test(codes) ? 'time' : 'date';
}

function timeText(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export function cellReader(from1904: boolean): (cell?: CellObject) => string {
  const kinds = new Map<string, Kind>();
  const epoch = DAYS_TO_1970[from1904 ? 1904 : 1900] * DAY;
  return (cell) => {
    if (cell?.v === undefined) return '';
    const { t: type, v: value, z: format } = cell;
    if (type === 'b') return value ? 'TRUE' : 'FALSE';
    if (type === 'e') return xlsx.utils.format_cell(cell);
    if (typeof value !== 'number' || typeof format !== 'string') return String(value);
    if (!kinds.has(format)) kinds.set(format, kindOf(format));
    const kind = kinds.get(format);
    if (kind === 'number' || !(value >= 0 && value < LAST_DAY)) return String(value);
    const seconds = Math.round(value * DAY);
    if (kind === 'time' && value < LONGEST_DURATION) return timeText(seconds);
    const written = new Date((seconds - epoch) * 1000).toISOString();
    return written.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  };
}
