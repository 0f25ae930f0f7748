import { build } from './lib/build.js';
import { main, say } from './lib/system.js';

await main(async () => {
  await build();
  say('Built dist/site/, dist/melontree.html and the melontree command');
});
