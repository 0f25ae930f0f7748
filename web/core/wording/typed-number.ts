const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/**
 * A number as people type it, with either decimal mark; NaN if it is none. `1,500` is fifteen
 * hundred only where it must be `whole`: elsewhere it could as well be one and a half.
 */
export function typedNumber(typed: string, whole = false): number {
  let text = typed.normalize('NFKC').trim().replace('−', '-').replace('。', '.');
  if (!GROUPED.test(text)) text = text.replace(',', '.');
  else if (whole || /[.,].*[.,]/.test(text)) text = text.replaceAll(',', '');
  return NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) : Number.NaN;
}
