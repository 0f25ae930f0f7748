// Decides whether index.html shows the page or one of its notices. The notice for an old browser
// shows until this says otherwise, so a browser that cannot even run this gets it too.
declare const ONE_FILE: boolean;

/** A module of one function: `try`, `i32.const 0`, `i8x16.splat`, `drop`, `end`. */
const SIMD_AND_EXCEPTIONS = Uint8Array.from(
  '0 97 115 109 1 0 0 0 1 4 1 96 0 0 3 2 1 0 10 12 1 10 0 6 64 65 0 253 15 26 11 11'.split(' '),
  Number,
);

/** Between them, these arrived with the oldest versions that web/bundle/browsers.ts names. */
function isRecent(): boolean {
  return (
    WebAssembly.validate(SIMD_AND_EXCEPTIONS) &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('height: 1lh') &&
    'registerProperty' in CSS &&
    typeof OffscreenCanvas === 'function' &&
    /(?<=a)b/.test('ab')
  );
}

/** Such a frame has no origin, so it can load neither modules nor a worker from the site. */
function isSandboxed(): boolean {
  try {
    void document.cookie;
    return false;
  } catch {
    return self.origin === 'null';
  }
}

const { dataset } = document.documentElement;
if (isRecent()) dataset.gate = !ONE_FILE && isSandboxed() ? 'sandboxed' : 'open';

addEventListener('load', () => {
  const started = document.querySelector('body > div');
  if (dataset.gate === 'open' && !started) dataset.gate = 'failed';
});
