// Runs Weka, rpart and scikit-learn for real, and compares their trees with ours.
import { build } from './lib/build.js';
import { installPeers } from './lib/peers.js';
import { main, run } from './lib/system.js';

await main(async () => {
  await build();
  await installPeers();
  await run(['vitest', 'run', '--dir', 'tests/peers', ...process.argv.slice(2)], { show: true });
});
