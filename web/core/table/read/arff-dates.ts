// ARFF declares how its dates are written, in the patterns of Java's SimpleDateFormat.

export const ISO_PATTERN = "yyyy-MM-dd'T'HH:mm:ss";
const MONTHS = 'janfebmaraprmayjunjulaugsepoctnovdec';
const PART = /'([^']*)'|([a-z])\2*|./gi;
const escaped = (text: string) => text.replace(/\W/g, '\\$&');

/** Gives a date as `2024-03-05 14:30:00`, or a time alone; text that does not fit stays as it is. */
export function dateReader(pattern: string): (text: string) => string {
  const parts = [...pattern.matchAll(PART)];
  const letters = parts.flatMap(([, , letter]) => letter ?? []);
  const shape = parts.map(([whole, quoted, letter], at) => {
    if (!letter) return escaped(quoted === '' ? "'" : (quoted ?? whole));
    if (/[zZX]/.test(letter)) return '(\\S+)';
    if (/[aEG]/.test(letter) || (letter === 'M' && whole.length > 2)) return '([a-z]+)';
    // Only between numbers that touch does the count of letters matter.
    return parts[at + 1]?.[2] ? `(\\d{${whole.length}})` : '(\\d+)';
  });
  const fitting = new RegExp(`^${shape.join('')}`, 'i');
  const has = (some: string) => letters.some((letter) => some.includes(letter));

  return (text) => {
    const found = fitting.exec(text);
    if (!found) return text;
    const part = (some: string) => found[letters.findIndex((each) => some.includes(each)) + 1]!;
    const or = (some: string, absent: number) => (has(some) ? part(some) : String(absent));
    const [year, month] = [or('yY', 1970), or('M', 1)];
    const afternoon = has('a') && /p/i.test(part('a')) ? 12 : 0;
    const hour = has('hK') ? (Number(part('hK')) % 12) + afternoon : Number(or('Hk', 0)) % 24;
    const padded = (values: (string | number)[], mark: string) =>
      values.map((value) => String(value).padStart(2, '0')).join(mark);
    const clock = padded([hour, or('m', 0), or('s', 0)], ':');
    if (!has('yYMd')) return clock;
    const day = [
      year.length === 2 ? Number(year) + (Number(year) < 30 ? 2000 : 1900) : year,
      Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) / 3 + 1,
      or('d', 1),
    ];
    return padded(day, '-') + (has('HkhK') ? ` ${clock}` : '');
  };
}
