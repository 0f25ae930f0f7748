const TIME = /^(\d{1,4}):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?\s?([ap]m)?$/i;

/** A time of day or a duration as 0.hhmmss, which is a date's number with no day. Otherwise NaN. */
export function parseTime(text: string): number {
  const [, hours, minutes, seconds = 0, half] = TIME.exec(text) ?? [];
  if (hours === undefined || (half && Number(hours) > 12)) return Number.NaN;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return (hour * 1e4 + Number(minutes) * 100 + Number(seconds)) / 1e6;
}
