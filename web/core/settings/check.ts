import { refuse } from '../text/notice.ts';
import { checkClassWeight } from './class-weight.ts';
import { type Definition, definitions, type SettingName, type Settings } from './definitions.ts';

export const flagOf = (name: string) =>
  `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

const isName = (value: unknown) => typeof value === 'string';
const isRowNumber = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 1;

/** A list is quoted as it would be typed. */
function quoted(value: unknown): string {
  const written = (item: unknown) => String(typeof item === 'object' ? JSON.stringify(item) : item);
  return [value].flat().map(written).join(', ').slice(0, 60);
}

function checkValue(name: SettingName, value: unknown): void {
  const definition: Definition = definitions[name];
  if (value === null && definition.initial === null) return;
  const shown = quoted(value);
  switch (definition.kind) {
    case 'choice':
      if (!isName(value) || !definition.values.includes(value)) {
        refuse('settingNotAChoice', name, shown, [...definition.values]);
      }
      return;
    case 'draw':
      if (value !== 'sqrt' && value !== 'all' && !isRowNumber(value)) refuse('notADraw', shown);
      return;
    case 'number': {
      const { min, max, whole } = definition;
      const inRange = typeof value === 'number' && value >= min && value <= max;
      if (!inRange || (whole && !Number.isInteger(value))) {
        const range = { min, whole, max: max === Number.MAX_VALUE ? null : max };
        refuse('settingOutOfRange', name, shown, range);
      }
      return;
    }
    case 'column':
      if (!isName(value)) refuse('settingNotColumns', name, shown);
      return;
    case 'class':
      if (!isName(value)) refuse('positiveNotText', shown);
      return;
    case 'columns':
      if (!Array.isArray(value) || !value.every(isName)) refuse('settingNotColumns', name, shown);
      return;
    case 'orders':
      if (!(value instanceof Object) || Array.isArray(value)) refuse('settingNotOrders', shown);
      for (const [column, order] of Object.entries(value)) {
        if (!Array.isArray(order) || !order.every(isName)) refuse('settingNotOrders', shown);
        const seen = new Set<string>();
        const twice = order.find((item) => seen.size === seen.add(item).size);
        if (twice !== undefined) refuse('valueTwiceInOrder', column, twice);
      }
      return;
    case 'costs':
      checkClassWeight(value, shown);
      return;
    case 'rows':
      if (!Array.isArray(value)) refuse('settingNotRows', name, shown);
      if (!value.every(isRowNumber)) {
        refuse('settingNotRows', name, quoted(value.filter((row) => !isRowNumber(row))));
      }
  }
}

/** A switch may be given as true or false. */
function switched(name: string, value: unknown): unknown {
  const definition: Definition | undefined = definitions[name as SettingName];
  const isSwitch = definition?.kind === 'choice' && definition.values.includes('on');
  return isSwitch && typeof value === 'boolean' ? (value ? 'on' : 'off') : value;
}

/** Refuses untrusted settings unless each is known and within its definition. */
export function checkSettings(untrusted: object): Partial<Settings> {
  const given = Object.entries(untrusted)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, switched(name, value)] as const);
  for (const [name, value] of given) {
    if (!Object.hasOwn(definitions, name)) refuse('settingUnknown', name.slice(0, 60));
    checkValue(name as SettingName, value);
  }
  return Object.fromEntries(given);
}
