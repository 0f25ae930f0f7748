import type { SettingText } from '../text/en/settings.ts';
import type { Texts } from '../text/index.ts';
import { formatClassWeight } from './class-weight.ts';
import { type SettingName, type Settings, settingNames } from './definitions.ts';
import { formatHeldOut } from './held-out.ts';

const MOST_CHARACTERS = 40;

/** A setting's value, as its control shows it. */
export function valueText(name: SettingName, settings: Settings, texts: Texts): string {
  const value = settings[name];
  const { values }: SettingText = texts.settings[name];
  if (value === null) return texts.page.none;
  if (values) return values[String(value)]!;
  let text = Array.isArray(value) ? value.join(', ') : String(value);
  if (name === 'ordered') {
    text = Object.values(settings.ordered ?? {})
      .map((order) => order.join(' < '))
      .join('; ');
  } else if (name === 'classWeight') {
    text = formatClassWeight(settings.classWeight!);
  } else if (name === 'test' || name === 'validation') {
    text = formatHeldOut({ size: settings[name], rows: null });
  } else if (name === 'testRows' || name === 'validationRows') {
    text = formatHeldOut({ size: null, rows: settings[name] });
  }
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

export const differingSettings = (a: Settings, b: Settings) =>
  settingNames.filter((name) => JSON.stringify(a[name]) !== JSON.stringify(b[name]));
