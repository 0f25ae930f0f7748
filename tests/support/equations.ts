// Reads printed equations as a student with a calculator would. It shares no code with the product.

/** The standard normal quantile at 1 − tail, by Simpson's rule and bisection. */
function normalQuantile(tail: number): number {
  const STEPS = 400;
  const area = (z: number) => {
    let sum = 0;
    for (let at = 0; at <= STEPS; at++) {
      const weight = at === 0 || at === STEPS ? 1 : at % 2 ? 4 : 2;
      sum += weight * Math.exp(-(((at * z) / STEPS) ** 2) / 2);
    }
    return (sum * z) / STEPS / 3 / Math.sqrt(2 * Math.PI);
  };
  let [low, high] = [0, 8];
  while (high - low > 1e-13) {
    const middle = (low + high) / 2;
    if (area(middle) < 0.5 - tail) low = middle;
    else high = middle;
  }
  return low;
}

const quantiles = new Map<number, number>();

/** C4.5's upper limit of an error rate, as docs/methods.md defines it. */
function upperLimit(confidence: number, errors: number, rows: number): number {
  if (rows === 0) return 0;
  if (errors < 1) {
    const none = 1 - confidence ** (1 / rows);
    return none + errors * (upperLimit(confidence, 1, rows) - none);
  }
  if (errors + 0.5 >= rows) return Math.max(rows, errors) / rows;
  if (!quantiles.has(confidence)) quantiles.set(confidence, normalQuantile(confidence));
  const [z, f] = [quantiles.get(confidence)!, (errors + 0.5) / rows];
  const reach = z * Math.sqrt(f / rows - (f * f) / rows + (z * z) / (4 * rows * rows));
  return (f + (z * z) / (2 * rows) + reach) / (1 + (z * z) / rows);
}

const TOKEN = /\d+\.?\d*(?:e[-+]\d+)?|\\log_2|\\[a-z]+|U_|\S/gi;
const ARITHMETIC = /^(\d.*|\\(frac|log_2|times|sqrt|max)|U_|[-+^,{}()[\]])$/;
const CLOSING: Record<string, string> = { '{': '}', '(': ')', '[': ']' };

/** What a line of figures comes to; undefined if it has symbols in it. */
export function evaluate(latex: string): number | undefined {
  const tokens = latex
    .replaceAll('{,}', '')
    .replace(/\\text\{(e[-+])\}/g, '$1')
    .replace(/\\(Bigl|Bigr|left|right)/g, '')
    .match(TOKEN)!;
  if (!tokens.every((token) => ARITHMETIC.test(token))) return undefined;
  const take = (token: string) => tokens[0] === token && tokens.shift();

  function list(): number[] {
    const close = CLOSING[tokens.shift()!]!;
    const items = [sum()];
    while (take(',')) items.push(sum());
    if (!take(close)) throw new Error(`Unbalanced: ${latex}`);
    return items;
  }
  function atom(): number {
    if (tokens[0]! in CLOSING) return list()[0]!;
    const token = tokens.shift();
    if (token === '\\frac') return atom() / atom();
    if (token === '\\log_2') return Math.log2(atom());
    if (token === '\\sqrt') return Math.sqrt(atom());
    if (token === '\\max') return Math.max(...list());
    if (token === 'U_') return upperLimit(atom(), ...(list() as [number, number]));
    if (!/^\d/.test(token ?? '')) throw new Error(`Unreadable at ${token}: ${latex}`);
    return Number(token);
  }
  function power(): number {
    const base = atom();
    return take('^') ? base ** atom() : base;
  }
  function product(): number {
    let value = power();
    while (take('\\times') || (tokens.length > 0 && !'+-,})]'.includes(tokens[0]!)))
      value *= power();
    return value;
  }
  function sum(): number {
    let value = take('-') ? -product() : product();
    while (tokens[0] === '+' || tokens[0] === '-')
      value += (tokens.shift() === '+' ? 1 : -1) * product();
    return value;
  }
  const value = sum();
  if (tokens.length > 0) throw new Error(`Left over: ${latex}`);
  return value;
}

export const readNumber = (text: string) => Number(text.replaceAll(',', ''));

/** Whether a value, rounded to the digits that a result shows, is that result. */
export function roundsTo(value: number, result: string): boolean {
  const [, decimals = '', exponent = '0'] = /(?:\.(\d+))?(?:e([-+]\d+))?$/.exec(result)!;
  // A bare zero claims more than "under a half".
  const unit = result === '0' ? 0.1 : 10 ** (Number(exponent) - decimals.length);
  return Math.abs(value - readNumber(result)) <= (unit / 2) * (1 + 1e-5);
}
