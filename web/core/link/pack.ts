// Packs a value by walking its shape, which the reader knows too: no field's name is written, and
// an optional field that is absent, or has its default, costs one bit.
import * as v from 'valibot';
import { refuse } from '../text/notice.ts';
import { ByteReader, ByteWriter } from './bytes.ts';

/** The kinds of Valibot schema that links use. `custom` is a record of texts. */
type Shape =
  | { type: 'string' | 'number' | 'boolean' | 'blob' | 'custom' }
  | { type: 'literal'; literal: unknown }
  | { type: 'picklist'; options: unknown[] }
  | { type: 'union' | 'variant'; options: (Shape & v.GenericSchema)[] }
  | { type: 'optional' | 'nullable'; wrapped: Shape }
  | { type: 'array'; item: Shape }
  | { type: 'tuple'; items: Shape[] }
  | { type: 'object' | 'loose_object'; entries: Record<string, Shape> };

const pairs = v.array(v.tuple([v.string(), v.string()])) as Shape;

const isDefault = (shape: Shape, value: unknown) =>
  value === undefined ||
  JSON.stringify(value) === JSON.stringify(v.getDefault(shape as v.GenericSchema));

function writeFields(out: ByteWriter, entries: Record<string, Shape>, value: object): void {
  const present: boolean[] = [];
  const written: [Shape, unknown][] = [];
  for (const [name, shape] of Object.entries(entries)) {
    const field = Reflect.get(value, name);
    const omitted = shape.type === 'optional' && isDefault(shape, field);
    if (shape.type === 'optional') present.push(!omitted);
    if (!omitted) written.push([shape, field]);
  }
  out.bits(present);
  for (const [shape, field] of written) write(out, shape, field);
}

function write(out: ByteWriter, shape: Shape, value: unknown): void {
  switch (shape.type) {
    case 'literal':
      break;
    case 'string':
      out.text(value as string);
      break;
    case 'number':
      out.number(value as number);
      break;
    case 'boolean':
      out.whole(Number(value));
      break;
    case 'blob':
      out.whole((value as Blob).size);
      out.raw(value as Blob);
      break;
    case 'custom':
      write(out, pairs, Object.entries(value as object));
      break;
    case 'picklist':
      out.whole(shape.options.indexOf(value));
      break;
    case 'union':
    case 'variant': {
      const index = shape.options.findIndex((option) => v.is(option, value));
      out.whole(index);
      write(out, shape.options[index]!, value);
      break;
    }
    case 'optional':
      write(out, shape.wrapped, value);
      break;
    case 'nullable':
      out.whole(Number(value !== null));
      if (value !== null) write(out, shape.wrapped, value);
      break;
    case 'array':
      out.whole((value as unknown[]).length);
      for (const item of value as unknown[]) write(out, shape.item, item);
      break;
    case 'tuple':
      for (const [at, item] of shape.items.entries()) write(out, item, (value as unknown[])[at]);
      break;
    default:
      writeFields(out, shape.entries, value as object);
  }
}

function readFields(input: ByteReader, entries: Record<string, Shape>): object {
  const present = input.bits();
  const fields = Object.entries(entries).filter(
    ([, shape]) => shape.type !== 'optional' || present.shift(),
  );
  if (present.includes(true)) refuse('savedNewer');
  return Object.fromEntries(fields.map(([name, shape]) => [name, read(input, shape)]));
}

function read(input: ByteReader, shape: Shape): unknown {
  const oneOf = <Option>(options: Option[]) => options[input.whole()] ?? refuse('savedNewer');
  switch (shape.type) {
    case 'literal':
      return shape.literal;
    case 'string':
      return input.text();
    case 'number':
      return input.number();
    case 'boolean':
      return input.whole() > 0;
    case 'blob':
      return new Blob([input.raw(input.whole())]);
    case 'custom':
      return Object.fromEntries(read(input, pairs) as [string, string][]);
    case 'picklist':
      return oneOf(shape.options);
    case 'union':
    case 'variant':
      return read(input, oneOf(shape.options));
    case 'optional':
      return read(input, shape.wrapped);
    case 'nullable':
      return input.whole() > 0 ? read(input, shape.wrapped) : null;
    case 'array': {
      const length = input.whole();
      if (length > input.left) refuse('linkAltered');
      return Array.from({ length }, () => read(input, shape.item));
    }
    case 'tuple':
      return shape.items.map((item) => read(input, item));
    default:
      return readFields(input, shape.entries);
  }
}

export function pack<S extends v.GenericSchema>(shape: S, value: v.InferOutput<S>): Blob {
  const out = new ByteWriter();
  write(out, shape as Shape, value);
  return out.finish();
}

/** The result has the right structure, and is yet to be validated. */
export function unpack(shape: v.GenericSchema, bytes: Uint8Array<ArrayBuffer>): unknown {
  const input = new ByteReader(bytes);
  const value = read(input, shape as Shape);
  if (input.left > 0) refuse('linkAltered');
  return value;
}
