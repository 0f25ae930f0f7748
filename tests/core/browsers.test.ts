// The build lowers syntax to the oldest browsers. These find what it cannot: library and CSS features.
import { readFileSync } from 'node:fs';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { filesIn } from '../../scripts/lib/files.js';
import { OLDEST } from '../../web/bundle/browsers.ts';
import { mdn, scriptFeatures, tooNew } from '../support/old-browsers.ts';

const read = (path) => readFileSync(path, 'utf8');
const sources = (kind) =>
  filesIn('web/core', 'web/page', 'web/samples')
    .filter((path) => kind.test(path))
    .map(read)
    .join('\n');
const found = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));

function unmetInScript(text) {
  const code = text.replace(/\/\*.*?\*\/|\/\/ .*?$|'[^'\n]*'/gms, '');
  const polyfills = read('web/boot/polyfills.ts').replaceAll('-', '');
  // `v` is Valibot.
  const methods = found(code, /(?<!\bv)\.(\w+)(?:\?\.)?\(/g);
  const qualified = found(code, /\b(?=(\w+\.\w+))/g);
  const constructed = found(code, /new (\w+)/g);
  const called = found(code, /(?<![.\w])(\w+)\(/g);
  const ours = found(code, /(?<![.\w])(\w+)(?=\??:|,| [=}]|\(.*\)(:.*)? \{$)/gm);
  for (const name of found(code, /(?:function\*?|class) (\w+)/g)) ours.add(name);
  // Without types, a member is known to be new only if nothing older has its name.
  const old = new Set(scriptFeatures.filter((one) => !tooNew(one.feature)).map((one) => one.name));
  const used = ({ owner, name, feature }) => {
    if (!name) return !ours.has(owner) && (constructed.has(owner) || called.has(owner));
    if (qualified.has(`${owner}.${name}`)) return true;
    if (ours.has(name) || old.has(name) || feature.__compat?.status?.experimental) return false;
    return methods.has(name) || (owner === 'Window' && called.has(name));
  };
  return scriptFeatures
    .filter((one) => tooNew(one.feature) && used(one))
    .map(({ owner, name }) => (name ? `${owner}.${name}` : owner))
    .filter((name) => !polyfills.includes(`.${name.toLowerCase()}.js`));
}

/** A browser that ignores these lays the page out the same. */
const REFINEMENTS =
  /^(-webkit-|break-|scrollbar-|text-wrap|overflow-anchor|overscroll-|print-color-adjust)/;

function unmetInStyle(text) {
  const { properties, selectors, types, 'at-rules': atRules } = mdn.css;
  const unmet = new Set();
  const note = (name, feature) => tooNew(feature) && unmet.add(name);
  postcss.parse(text).walk((node) => {
    for (let up = node.parent; up; up = up.parent) if (up.name === 'supports') return;
    if (node.type === 'atrule') note(`@${node.name}`, atRules[node.name]);
    if (node.type === 'rule') {
      for (const name of found(node.selector, /:([a-z][a-z-]+)/g))
        note(`:${name}`, selectors[name]);
    }
    if (node.type !== 'decl' || REFINEMENTS.test(node.prop)) return;
    note(node.prop, properties[node.prop]);
    for (const word of found(node.value, /(?<![\w-])([a-z-]+)(?![\w(-])/g)) {
      note(`${node.prop}: ${word}`, properties[node.prop]?.[word]);
    }
    for (const name of found(node.value, /([a-z-]+)\(/g)) {
      note(`${name}()`, types[name] ?? types.color[name]);
    }
  });
  return [...unmet];
}

test('scripts use only what the oldest browsers have, or a polyfill gives them', () => {
  expect(
    unmetInScript('menu.showPopover(); AbortSignal.any([]); requestIdleCallback(f); a.toSorted()'),
  ).toEqual(['AbortSignal.any', 'HTMLElement.showPopover', 'Window.requestIdleCallback']);
  expect(unmetInScript(sources(/\.tsx?$/))).toEqual([]);
});

test('styles use only what the oldest browsers have, outside @supports', () => {
  expect(
    unmetInStyle('a:popover-open { grid-template-columns: subgrid; color: color-mix(in srgb) }'),
  ).toEqual([':popover-open', 'grid-template-columns: subgrid', 'color-mix()']);
  expect(unmetInStyle(sources(/\.css$/))).toEqual([]);
});

test.each(['README.md', 'README.zh.md', 'docs/using.md'])(
  '%s states the oldest browsers',
  (path) => {
    for (const [name, version] of Object.entries(OLDEST)) {
      expect(read(path)).toMatch(new RegExp(`${name}[^\\d]{1,12}${version}`, 'i'));
    }
  },
);
