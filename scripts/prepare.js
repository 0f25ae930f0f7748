// npm runs this before packing, and on installing from a git URL. That install works in a clone
// which it then throws away, so the toolchain is kept outside unless this checkout has its own.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { main } from './lib/system.js';
import { localToolchain } from './lib/toolchain.js';

if (!existsSync(localToolchain)) {
  process.env.MELONTREE_TOOLCHAIN ||= join(homedir(), '.cache/melontree');
}
await main(build);
