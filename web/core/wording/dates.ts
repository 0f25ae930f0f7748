// Dates are compared as the numbers yyyymmdd.hhmmss, so a midpoint may be no date, as in 20230500.

const [SECOND, DAY] = [1000, 86_400_000];

/** The last day, or second if it has a time of day, that is not after `value`. */
function instantOf(value: number): { time: number; step: number; exact: boolean } {
  const whole = Math.floor(value);
  const clock = Math.round((value - whole) * 1e7) / 10;
  const pairs = (digits: number) =>
    [Math.floor(digits / 1e4), Math.floor(digits / 100) % 100, digits % 100] as const;
  const [year, month, day] = pairs(whole);
  const [hours, minutes, seconds] = pairs(Math.floor(clock));
  const monthEnd = Date.UTC(year, Math.min(month, 12), 0);
  const midnight = Date.UTC(year, month - 1, day);
  if (month < 1 || midnight > monthEnd) return { time: monthEnd, step: DAY, exact: false };
  if (day < 1 || clock === 0 || hours > 23)
    return { time: midnight, step: DAY, exact: day > 0 && clock === 0 };
  const elapsed = hours * 3600 + (minutes > 59 ? 3599 : minutes * 60 + Math.min(seconds, 59));
  const exact = Number.isInteger(clock) && minutes < 60 && seconds < 60;
  return { time: midnight + elapsed * SECOND, step: SECOND, exact };
}

/** Times of day and durations are such numbers with no day, which reach 9,999 hours. */
export const isTime = (value: number) => value >= 0 && value < 100;

/** `9:30`, `14:30:05`. Where `value` is no time, the second before it; or with `up`, after. */
function formatTime(value: number, up: boolean): string {
  const clock = Math.round(value * 1e7) / 10;
  const [hours, minutes, seconds] = [
    Math.floor(clock / 1e4),
    Math.floor(clock / 100) % 100,
    Math.floor(clock % 100),
  ];
  const exact = Number.isInteger(clock) && minutes < 60 && seconds < 60;
  const withinHour = minutes > 59 ? 3599 : minutes * 60 + Math.min(seconds, 59);
  const elapsed = hours * 3600 + withinHour + Number(up && !exact);
  const rest = new Date(elapsed * SECOND).toISOString().slice(13, 19);
  return `${Math.floor(elapsed / 3600)}${rest.replace(/(?<=\d):00$/, '')}`;
}

/** `2023-04-30`. Where `value` is no date, the one before it; or with `up`, the one after. */
export function formatDate(value: number, up = false): string {
  if (isTime(value)) return formatTime(value, up);
  const { time, step, exact } = instantOf(value);
  const text = new Date(up && !exact ? time + step : time).toISOString();
  return text.slice(0, step === DAY ? 10 : 19).replace('T', ' ');
}
