import { signal } from '@preact/signals';

/** Whether the tree on screen leaves its figures off, so that Export can do the same. */
export const createTitlesOnly = () => signal(false);
