import type { Command } from 'commander';

/** Each file in commands/ adds one command. */
export const commands = Object.values(
  import.meta.glob<(program: Command) => void>('./commands/*.ts', {
    eager: true,
    import: 'register',
  }),
);
