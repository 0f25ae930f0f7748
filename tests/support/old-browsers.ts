// What the oldest supported browsers lack, according to MDN's compatibility data.
import { createRequire } from 'node:module';
import { OLDEST } from '../../web/bundle/browsers.ts';

export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

export function tooNew(feature, browsers = Object.keys(OLDEST)) {
  const has = (browser) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, flags, alternative_name }) =>
          !flags &&
          !alternative_name &&
          Number.parseFloat(String(added).replace('≤', '')) <= Number(OLDEST[browser]),
      );
  return Boolean(feature?.__compat) && !browsers.every(has);
}

/** Every global, as `{ owner }`, and every member of one, as `{ owner, name }`. */
export const scriptFeatures = Object.entries({ ...mdn.api, ...mdn.javascript.builtins }).flatMap(
  ([owner, members]) => [
    { owner, feature: members },
    ...Object.entries(members)
      .map(([key, feature]) => ({ owner, name: key.replace(/_static$/, ''), feature }))
      .filter(({ name }) => name !== owner && /^[a-zA-Z\d]+$/.test(name)),
  ],
);

function remove(features) {
  const TypedArray = Object.getPrototypeOf(Int8Array);
  const holders = features.map(([owner]) => (owner === 'TypedArray' ? TypedArray : self[owner]));
  features.forEach(([owner, name], at) => {
    const places = name
      ? [holders[at], holders[at]?.prototype, owner === 'Window' && self]
      : [self];
    for (const place of places) if (place) Reflect.deleteProperty(place, name ?? owner);
  });
}

function removeInWorkers(script) {
  self.Blob = new Proxy(Blob, {
    construct(Native, [parts, options]) {
      if (!options?.type?.includes('javascript')) return new Native(parts, options);
      // A module's imports run before its own text, so there the removal is an import too.
      const first = String(parts[0]).startsWith('import ')
        ? `import '${URL.createObjectURL(new Native([script], options))}';`
        : script;
      return new Native([first, ...parts], options);
    },
  });
}

/** A script that takes from the page, and from its workers, all that one of those browsers lacks. */
export function imitation(browser) {
  const lacking = scriptFeatures.filter(({ feature }) => tooNew(feature, [browser]));
  const script = `(${remove})(${JSON.stringify(lacking.map(({ owner, name }) => [owner, name]))});`;
  return `${script}(${removeInWorkers})(${JSON.stringify(script)});`;
}
