import { build, command } from './lib/build.js';
import { main, run } from './lib/system.js';

await main(async () => {
  await build();
  await run([process.execPath, command(), ...process.argv.slice(2)], { show: true });
});
