// Runs Weka, rpart and scikit-learn for real, and compares their trees with ours. Runs our exports
// in real databases, pandas and TeX.
import { build } from './lib/build.js';
import { installPeers } from './lib/peers.js';
import { installExportReaders } from './lib/readers.js';
import { main, run } from './lib/system.js';

await main(async () => {
  await build();
  await installPeers();
  await installExportReaders();
  await run(['vitest', 'run', '--dir', 'tests/peers', ...process.argv.slice(2)], { show: true });
});
