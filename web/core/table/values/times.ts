const TIME = /^(\d{1,4}):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?\s?([ap]m)?$/i;

/** As hhmmss. `half` is am or pm, where the clock has twelve hours. */
export function clockNumber(hours: number, minutes: number, seconds: number, half?: string) {
  const hour = half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  return hour * 1e4 + minutes * 100 + seconds;
}

/** A time of day or a duration as 0.hhmmss, which is a date's number with no day. Otherwise NaN. */
export function parseTime(text: string): number {
  const [, hours, minutes, seconds = 0, half] = TIME.exec(text) ?? [];
  if (hours === undefined || (half && Number(hours) > 12)) return Number.NaN;
  return clockNumber(Number(hours), Number(minutes), Number(seconds), half) / 1e6;
}
