/**
 * The variant for a student's number, of any length, which counts round again past the last one.
 * Letters and signs around the digits are passed over. Undefined where there is no digit.
 */
export function variantNumber(typed: string, count: number): number | undefined {
  const digits = typed.normalize('NFKC').replace(/\D/g, '');
  return digits ? Number(BigInt(digits) % BigInt(count)) || count : undefined;
}
