// Packs a value by walking its layout, which the reader knows too: no field's name is written, and
// an optional field that is absent, or has its default, costs one bit.
import { array, fits, type Layout, text, tuple } from '../document/layout.ts';
import { refuse } from '../text/notice.ts';
import { ByteReader, ByteWriter } from './bytes.ts';

const pairs = array(tuple(text, text));

const isDefault = (absent: unknown, value: unknown) =>
  value === undefined || JSON.stringify(value) === JSON.stringify(absent);

function writeFields(out: ByteWriter, entries: Record<string, Layout>, value: object): void {
  const present: boolean[] = [];
  const written: [Layout, unknown][] = [];
  for (const [name, layout] of Object.entries(entries)) {
    const field = Reflect.get(value, name);
    const omitted = layout.type === 'optional' && isDefault(layout.default, field);
    if (layout.type === 'optional') present.push(!omitted);
    if (!omitted) written.push([layout, field]);
  }
  out.bits(present);
  for (const [layout, field] of written) write(out, layout, field);
}

function write(out: ByteWriter, layout: Layout, value: unknown): void {
  switch (layout.type) {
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
      out.whole(layout.options.indexOf(value));
      break;
    case 'union':
    case 'variant': {
      const index = layout.options.findIndex((option) => fits(option, value));
      out.whole(index);
      write(out, layout.options[index]!, value);
      break;
    }
    case 'optional':
      write(out, layout.wrapped, value);
      break;
    case 'nullable':
      out.whole(Number(value !== null));
      if (value !== null) write(out, layout.wrapped, value);
      break;
    case 'array':
      out.whole((value as unknown[]).length);
      for (const item of value as unknown[]) write(out, layout.item, item);
      break;
    case 'tuple':
      for (const [at, item] of layout.items.entries()) write(out, item, (value as unknown[])[at]);
      break;
    case 'object':
      writeFields(out, layout.entries, value as object);
  }
}

function readFields(input: ByteReader, entries: Record<string, Layout>): object {
  const present = input.bits();
  const fields = Object.entries(entries).filter(
    ([, layout]) => layout.type !== 'optional' || present.shift(),
  );
  if (present.includes(true)) refuse('savedNewer');
  return Object.fromEntries(fields.map(([name, layout]) => [name, read(input, layout)]));
}

function read(input: ByteReader, layout: Layout): unknown {
  const oneOf = <Option>(options: Option[]) => options[input.whole()] ?? refuse('savedNewer');
  switch (layout.type) {
    case 'literal':
      return layout.literal;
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
      return oneOf(layout.options);
    case 'union':
    case 'variant':
      return read(input, oneOf(layout.options));
    case 'optional':
      return read(input, layout.wrapped);
    case 'nullable':
      return input.whole() > 0 ? read(input, layout.wrapped) : null;
    case 'array': {
      const length = input.whole();
      if (length > input.left) refuse('linkAltered');
      return Array.from({ length }, () => read(input, layout.item));
    }
    case 'tuple':
      return layout.items.map((item) => read(input, item));
    case 'object':
      return readFields(input, layout.entries);
  }
}

export function pack(layout: Layout, value: unknown): Blob {
  const out = new ByteWriter();
  write(out, layout, value);
  return out.finish();
}

/** The result has the right structure, and is yet to be validated. */
export function unpack(layout: Layout, bytes: Uint8Array<ArrayBuffer>): unknown {
  const input = new ByteReader(bytes);
  const value = read(input, layout);
  if (input.left > 0) refuse('linkAltered');
  return value;
}
