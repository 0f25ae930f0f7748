// A workbook's cell as the text that a CSV would hold. Dates and times are counts of days, and only
// their format tells them from other numbers.
import xlsx, { type WorkBook } from '@e965/xlsx/dist/xlsx.mini.min';
import { refuse } from '../../text/notice.ts';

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

function numberText(value: number, kind: Kind, from1904: boolean): string {
  if (kind === 'number' || !(value >= 0 && value < LAST_DAY)) return String(value);
  const seconds = Math.round(value * DAY);
  if (kind === 'time' && value < LONGEST_DURATION) return timeText(seconds);
  const epoch = DAYS_TO_1970[from1904 ? 1904 : 1900] * DAY;
  return dateText(new Date((seconds - epoch) * 1000).toISOString());
}

const dateText = (iso: string) => iso.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');

/** What XML cannot hold is written as `_x000D_`. */
const unescaped = (text: string) =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll('\r\n', '\n');

/** The library gives these too, though its types leave them out. */
interface Tables {
  Strings?: { t?: string }[];
  Styles?: { CellXf?: { numFmtId?: number }[] };
  SSF?: Record<number, string | undefined>;
}

/** Takes a cell's value, type and style as the worksheet writes them. */
export type CellReader = (value: string, type?: string, style?: string) => string;

export function cellReader({ Workbook, Strings, Styles, SSF }: WorkBook & Tables): CellReader {
  const from1904 = Boolean(Workbook?.WBProps?.date1904);
  const kinds = (Styles?.CellXf ?? []).map(({ numFmtId = 0 }) => kindOf(SSF?.[numFmtId] ?? ''));
  return (value, type = 'n', style = '') => {
    switch (type) {
      case 'n': {
        const number = Number(value);
        if (Number.isNaN(number) || !value.trim()) return value.trim();
        return numberText(number, (style && kinds[Number(style)]) || 'number', from1904);
      }
      case 's':
        return (Strings?.[Number(value)] ?? refuse('brokenWorkbook')).t ?? '';
      case 'b':
        return /1|true/i.test(value) ? 'TRUE' : 'FALSE';
      case 'd':
        return dateText(value);
      default:
        return unescaped(value);
    }
  };
}
