// A layout says which fields and values one version of a document can hold, and in what order.
// It is plain data, so that telling a document's version loads no validator.

export interface Fields {
  type: 'object';
  entries: Record<string, Layout>;
  /** Later fields that this version can skip and still be right. Files keep them; links do not. */
  skippable?: string[];
  /** Whether the later fields of a value only repeat what follows from its `known` ones. */
  implies?(known: object, value: object): boolean;
}

export type Layout =
  /** `custom` is a record of texts. */
  | { type: 'boolean' | 'blob' | 'custom' }
  | { type: 'string'; among?: string[] }
  | { type: 'number'; whole?: true }
  | { type: 'literal'; literal: unknown }
  | { type: 'picklist'; options: unknown[] }
  | { type: 'union' | 'variant'; options: Layout[] }
  | { type: 'optional'; wrapped: Layout; default?: unknown }
  | { type: 'nullable'; wrapped: Layout }
  | { type: 'array'; item: Layout }
  | { type: 'tuple'; items: Layout[] }
  | Fields;

export const text: Layout = { type: 'string' };
export const real: Layout = { type: 'number' };
export const whole: Layout = { type: 'number', whole: true };
export const boolean: Layout = { type: 'boolean' };
export const blob: Layout = { type: 'blob' };
export const literal = (value: unknown): Layout => ({ type: 'literal', literal: value });
export const picklist = (...options: string[]): Layout => ({ type: 'picklist', options });
export const union = (...options: Layout[]): Layout => ({ type: 'union', options });
export const variant = (...options: Layout[]): Layout => ({ type: 'variant', options });
export const nullable = (wrapped: Layout): Layout => ({ type: 'nullable', wrapped });
export const array = (item: Layout): Layout => ({ type: 'array', item });
export const tuple = (...items: Layout[]): Layout => ({ type: 'tuple', items });
export const fields = (entries: Fields['entries'], rest?: Partial<Fields>): Fields => ({
  type: 'object',
  entries,
  ...rest,
});
export const optional = (wrapped: Layout, absent?: unknown): Layout => ({
  type: 'optional',
  wrapped,
  default: absent,
});
export const list = (item: Layout) => optional(array(item), []);

/** Whether a value is of the layout's kind. Of its parts, only the required fields are looked at. */
export function fits(layout: Layout, value: unknown): boolean {
  switch (layout.type) {
    case 'boolean':
      return typeof value === 'boolean';
    case 'blob':
      return value instanceof Blob;
    case 'custom':
      return value instanceof Object && Object.values(value).every((name) => fits(text, name));
    case 'string':
      return typeof value === 'string' && (layout.among?.includes(value) ?? true);
    case 'number':
      return layout.whole ? Number.isInteger(value) : typeof value === 'number';
    case 'literal':
      return value === layout.literal;
    case 'picklist':
      return layout.options.includes(value);
    case 'union':
    case 'variant':
      return layout.options.some((option) => fits(option, value));
    case 'optional':
      return value === undefined || fits(layout.wrapped, value);
    case 'nullable':
      return value === null || fits(layout.wrapped, value);
    case 'array':
      return Array.isArray(value);
    case 'tuple':
      return Array.isArray(value) && value.length === layout.items.length;
    case 'object':
      return (
        value instanceof Object &&
        Object.entries(layout.entries).every(
          ([name, field]) => field.type === 'optional' || fits(field, Reflect.get(value, name)),
        )
      );
  }
}
