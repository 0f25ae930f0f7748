// npm test [-- STAGE...]
import { build } from './lib/build.js';
import { installTestPrograms } from './lib/programs.js';
import { compileTests, stages } from './lib/stages.js';
import { Failure, main, say, sideBySide } from './lib/system.js';
import { environment } from './lib/toolchain.js';

const total = { passed: 0, failed: 0, skipped: 0 };

/** @param {typeof total} counts */
const summary = ({ passed, failed, skipped }) =>
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`;

/** @param {[string, (typeof stages)[string]]} stage */
async function runStage([name, stage]) {
  const start = Date.now();
  const outcome = await stage.run().catch((error) => ({
    passed: 0,
    failed: 1,
    skipped: 0,
    output: error instanceof Failure ? error.message : error.stack,
  }));
  if (outcome.failed) console.error(outcome.output);
  say(`${name}: ${summary(outcome)} (${Math.round((Date.now() - start) / 1000)} s)`);
  total.passed += outcome.passed;
  total.failed += outcome.failed;
  total.skipped += outcome.skipped;
}

await main(async () => {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !Object.hasOwn(stages, name));
  if (unknown)
    throw new Failure(`No stage "${unknown}". There are: ${Object.keys(stages).join(', ')}.`);
  const chosen = Object.entries(stages).filter(([name]) => !names.length || names.includes(name));

  await build();
  await installTestPrograms();
  await environment('lint');
  for (const platform of new Set(chosen.flatMap(([, stage]) => stage.needs ?? []))) {
    say(`Building the engine's tests: ${platform}`);
    await compileTests(platform);
  }
  say(`Running ${chosen.map(([name]) => name).join(', ')}`);
  await sideBySide(chosen, runStage);
  if (total.failed) process.exitCode = 1;
});

// Set-up that went wrong is a failure too.
if (process.exitCode) total.failed ||= 1;
if (total.skipped) say(`${total.skipped} tests were skipped`);
console.log(summary({ ...total, skipped: 0 }));
