// Tests and splits cross the engine's boundary as runs of numbers. engine/wasm/codec.cpp is the
// other half; the layouts are:
//   threshold test  0, feature, strict, threshold, below, above
//   category test   1, feature, branches, n, then n × (code, branch)
//   oblique test    2, threshold, n, then n × (coefficient, feature, second feature or -1)
//   split           fallback or -1, missing weight, test, n, then n × (reversed, agree, adj, routed, test)
import type { Feature } from '../table/types.ts';
import type { Question, Split, ThresholdTest } from '../tree/types.ts';
import { USUAL_DIGITS } from '../wording/numbers.ts';

const THRESHOLD = 0;
const CATEGORY = 1;
const OBLIQUE = 2;
const EXACT_DIGITS = 17;

const rounded = (value: number, digits: number) => Number(value.toPrecision(digits));

function thresholdTest(strict: boolean, threshold: number, below: number, above: number) {
  const separates = (t: number) => (strict ? below < t && t <= above : below <= t && t < above);
  let digits = USUAL_DIGITS;
  while (digits < EXACT_DIGITS) {
    const printed = rounded(threshold, digits);
    if (printed === threshold || separates(printed)) break;
    digits++;
  }
  const test: ThresholdTest = { op: strict ? '<' : '<=', threshold };
  return digits > USUAL_DIGITS ? { ...test, digits } : test;
}

export class Decoder {
  constructor(
    private readonly features: readonly Feature[],
    private readonly numbers: ArrayLike<number>,
    private at = 0,
  ) {}

  question(): Question {
    const kind = this.next();
    if (kind === OBLIQUE) {
      const threshold = this.next();
      const terms = this.list(() => ({
        coefficient: this.next(),
        features: [this.next(), this.next()].flatMap((index) => this.features[index]?.name ?? []),
      }));
      return { feature: null, test: { op: 'oblique', terms, threshold } };
    }
    const { name, levels, date } = this.features[this.next()]!;
    if (kind === THRESHOLD) {
      const test = thresholdTest(this.next() === 1, this.next(), this.next(), this.next());
      return { feature: name, test: date ? { ...test, date } : test };
    }
    const groups = this.list((): string[] => []);
    for (let left = this.next(); left > 0; left--) {
      const level = levels[this.next()]!;
      groups[this.next()]!.push(level);
    }
    return { feature: name, test: { op: 'in', groups } };
  }

  split(): Split {
    const fallback = this.next();
    const missingWeight = this.next();
    const question = this.question();
    const surrogates = this.list(() => ({
      reversed: this.next() === 1,
      agree: this.next(),
      adj: this.next(),
      routed: this.next(),
      ...this.question(),
    }));
    return { ...question, surrogates, fallback: fallback < 0 ? null : fallback, missingWeight };
  }

  private next(): number {
    return this.numbers[this.at++]!;
  }

  private list<T>(item: () => T): T[] {
    return Array.from({ length: this.next() }, item);
  }
}

/** Turns names into the engine's indexes. Whatever the schema lacks comes out as undefined. */
export class Encoder {
  private readonly indexes: Map<string | null, number>;
  private readonly codes = new Map<number, Map<string, number>>();

  constructor(private readonly features: readonly Feature[]) {
    this.indexes = new Map(features.map(({ name }, index) => [name, index]));
  }

  feature(name: string | null, type?: Feature['type']): number | undefined {
    const index = this.indexes.get(name);
    return index !== undefined && (!type || this.features[index]!.type === type)
      ? index
      : undefined;
  }

  code(feature: number, value: string): number | undefined {
    let codes = this.codes.get(feature);
    if (!codes) {
      codes = new Map(this.features[feature]!.levels.map((level, code) => [level, code]));
      this.codes.set(feature, codes);
    }
    return codes.get(value);
  }

  question({ feature: name, test }: Question): number[] | undefined {
    if (test.op === 'oblique') {
      const terms = test.terms.flatMap(({ coefficient, features: [first = null, second] }) => [
        coefficient,
        this.feature(first, 'numeric'),
        second === undefined ? -1 : this.feature(second, 'numeric'),
      ]);
      return whole([OBLIQUE, test.threshold, test.terms.length, ...terms]);
    }
    const feature = this.feature(name, test.op === 'in' ? 'categorical' : 'numeric');
    if (feature === undefined) return undefined;
    if (test.op !== 'in') {
      return [THRESHOLD, feature, Number(test.op === '<'), test.threshold, ...neighbours(test)];
    }
    const pairs = test.groups.flatMap((group, branch) =>
      group.flatMap((value) => {
        const code = this.code(feature, value);
        return code === undefined ? [] : [code, branch];
      }),
    );
    return [CATEGORY, feature, test.groups.length, pairs.length / 2, ...pairs];
  }

  split(split: Split): number[] | undefined {
    const question = (asked: Question) => this.question(asked) ?? [undefined];
    return whole([
      split.fallback ?? -1,
      split.missingWeight,
      ...question(split),
      split.surrogates.length,
      ...split.surrogates.flatMap((surrogate) => [
        Number(surrogate.reversed),
        surrogate.agree,
        surrogate.adj,
        surrogate.routed,
        ...question(surrogate),
      ]),
    ]);
  }
}

function whole(numbers: (number | undefined)[]): number[] | undefined {
  return numbers.every((value) => value !== undefined) ? numbers : undefined;
}

/** A saved test has lost its neighbouring values; these two give back its digits. */
function neighbours({ threshold, digits }: ThresholdTest): [number, number] {
  if (!digits) return [-Infinity, Infinity];
  const printed = rounded(threshold, digits);
  const slack = Math.abs(printed) * Number.EPSILON;
  return [printed - slack, printed + slack];
}
