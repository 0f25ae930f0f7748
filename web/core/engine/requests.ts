// What goes to the engine, with names turned into its indexes.
import type * as wasm from '../../../build/wasm/engine.js';
import type { Feature, Schema } from '../table/types.ts';
import { type EngineTest, rounded } from '../tree/questions.ts';
import type {
  Choice,
  NodeOutline,
  PathStep,
  Question,
  Split,
  ThresholdTest,
  TreeOutline,
} from '../tree/types.ts';

const NONE = -1;
/** Matches no feature, code or class, so that a choice which names one is simply never applied. */
const UNKNOWN = -2;

/** A saved test has lost its neighbouring values; these two give back its digits. */
function neighbours({ threshold, digits }: ThresholdTest) {
  if (!digits) return { below: -Infinity, above: Infinity };
  const printed = rounded(threshold, digits);
  const slack = Math.abs(printed) * Number.EPSILON;
  return { below: printed - slack, above: printed + slack };
}

function tallyOf({ counts, moments }: NodeOutline): wasm.Tally | undefined {
  if (moments) return { ...moments, counts: [] };
  const weight = counts?.reduce((sum, count) => sum + count, 0) ?? 0;
  return counts && { counts, weight, mean: 0, variance: 0 };
}

export class Encoder {
  private readonly indexes: Map<string | null, number>;
  private readonly codes = new Map<number, Map<string, number>>();

  constructor(private readonly schema: Schema) {
    this.indexes = new Map(schema.features.map(({ name }, index) => [name, index]));
  }

  /** Undefined if it asks about a feature that the schema lacks, or has with another type. */
  test({ feature: name, test }: Question): EngineTest | undefined {
    if (test.op === 'oblique') {
      const terms = test.terms.map(({ coefficient, features: [first = null, second] }) => ({
        coefficient,
        feature: this.feature(first, 'numeric'),
        second: second === undefined ? NONE : this.feature(second, 'numeric'),
      }));
      const known = terms.every(({ feature, second }) => feature !== UNKNOWN && second !== UNKNOWN);
      return known ? { terms, threshold: test.threshold } : undefined;
    }
    const feature = this.feature(name, test.op === 'in' ? 'categorical' : 'numeric');
    if (feature === UNKNOWN) return undefined;
    if (test.op !== 'in') {
      return { feature, strict: test.op === '<', threshold: test.threshold, ...neighbours(test) };
    }
    const values = test.groups
      .flatMap((group, branch) =>
        group.map((value) => ({ code: this.code(feature, value), branch })),
      )
      .filter(({ code }) => code !== UNKNOWN)
      .sort((a, b) => a.code - b.code);
    return { feature, branches: test.groups.length, values };
  }

  choice({ path, leaf, split, label, origin, missing }: Choice): wasm.Choice {
    const test = split?.test && this.test({ feature: split.feature, test: split.test });
    return {
      path: path.map((step) => this.step(step)),
      leaf: leaf ?? false,
      test,
      feature: split && (split.test && !test ? UNKNOWN : this.featureOrOblique(split.feature)),
      label: label === undefined ? undefined : this.label(label),
      origin: origin ?? 'user',
      missingBranch: missing,
    };
  }

  /** Of an outline that `checkOutline` has passed. */
  node(node: NodeOutline): wasm.NodeOutline {
    const { split, children = [], label, stop, ties = 0, decision } = node;
    return {
      tally: tallyOf(node),
      label: label === undefined ? NONE : this.label(label),
      split: split && this.split(split),
      children,
      cut: node.cut ?? false,
      stop,
      ties,
      origin: node.origin ?? (node.chosen ? 'user' : 'greedy'),
      raised: node.raised ?? false,
      decision: decision && {
        ...decision,
        asRaised: decision.asRaised ?? Number.NaN,
        rows: decision.rows ?? Number.NaN,
        alpha: decision.alpha ?? Number.NaN,
      },
    };
  }

  /** One for each feature, NaN where it has none; or none at all. */
  fills({ fills }: TreeOutline): number[] {
    if (fills.length === 0) return [];
    const byName = new Map(fills);
    return this.schema.features.map(({ name }, index) => {
      const fill = byName.get(name);
      return typeof fill === 'string' ? this.code(index, fill) : (fill ?? Number.NaN);
    });
  }

  private split(split: Split): wasm.Split {
    return {
      test: this.test(split)!,
      fallback: split.fallback ?? NONE,
      missingWeight: split.missingWeight,
      surrogates: split.surrogates.map((one) => ({ ...one, test: this.test(one)! })),
    };
  }

  private step({ feature: name, branch }: PathStep): wasm.PathStep {
    const feature = this.featureOrOblique(name);
    const byValue = this.schema.features[feature]?.type === 'categorical';
    return { feature, way: byValue ? this.code(feature, branch) : ['<=', '>'].indexOf(branch) };
  }

  private feature(name: string | null, type: Feature['type']): number {
    const index = this.indexes.get(name);
    return index !== undefined && this.schema.features[index]!.type === type ? index : UNKNOWN;
  }

  private featureOrOblique(name: string | null): number {
    return name === null ? NONE : (this.indexes.get(name) ?? UNKNOWN);
  }

  private label(name: string): number {
    return this.schema.classes?.indexOf(name) ?? UNKNOWN;
  }

  private code(feature: number, value: string): number {
    let codes = this.codes.get(feature);
    if (!codes) {
      codes = new Map(this.schema.features[feature]!.levels.map((level, code) => [level, code]));
      this.codes.set(feature, codes);
    }
    return codes.get(value) ?? UNKNOWN;
  }
}
