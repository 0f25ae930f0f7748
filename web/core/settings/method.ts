// What a change of algorithm, conventions or pruning does to the settings given before it.
import { type SettingName, type Settings, settingNames } from './definitions.ts';
import { resolveSettings, settingsOfPeer } from './presets.ts';

type Given = Partial<Settings>;

/** Each of these goes with one pruning method, and most would choose it. */
const STEERING = ['alpha', 'cp', 'oneSe', 'significance', 'penalty', 'onEqual'] as const;

/** The given settings that the newly picked preset decides, and so takes over. */
function takenOver(given: Given, asked: Given): SettingName[] {
  if (asked.like) {
    const names = Object.keys(settingsOfPeer(asked.like)) as SettingName[];
    return names.includes('prune') ? [...names, ...STEERING] : names;
  }
  if (asked.algorithm) return ['criterion', 'branching'];
  return asked.prune && asked.prune !== given.prune ? [...STEERING] : [];
}

/** `asked` sets `algorithm`, `like` or `prune`. Whatever that has no view on stays as it was. */
export function methodPatch(given: Given, asked: Given): Given {
  const names = takenOver(given, asked).filter((name) => given[name] !== undefined);
  // The textbooks have no algorithm of their own to go back to.
  const kept = asked.like === 'textbook' && { algorithm: resolveSettings(given).algorithm };
  return { ...Object.fromEntries(names.map((name) => [name, undefined])), ...kept, ...asked };
}

/** The settings that were given, and that a patch changes without having been asked to. */
export function overruled(given: Given, asked: Given, patch: Given, regression: boolean) {
  const after = resolveSettings({ ...given, ...patch }, regression);
  return settingNames.filter(
    (name) => given[name] != null && !(name in asked) && given[name] !== after[name],
  );
}
