import { build } from './lib/build.js';
import { installPeers } from './lib/peers.js';
import { main, run } from './lib/system.js';

await main(async () => {
  await build();
  await installPeers();
  await run([process.execPath, 'tests/bench/main.js', ...process.argv.slice(2)], {
    show: true,
  });
});
