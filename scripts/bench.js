// npm run bench [-- --scale 0.05] [NAME...]
import { build } from './lib/build.js';
import { installPeers } from './lib/peers.js';
import { installTestPrograms } from './lib/programs.js';
import { main, run } from './lib/system.js';

await main(async () => {
  await build();
  await installPeers();
  await installTestPrograms();
  // Node 20 cannot run TypeScript, and a loader that rewrites imports would slow what is timed.
  await run(['vite', 'build', '--config', 'tests/bench/vite.config.js']);
  await run([process.execPath, 'build/bench/program/main.js', ...process.argv.slice(2)], {
    show: true,
  });
});
