export const notices = {
  outOfMemory: () =>
    'There is not enough memory for this tree. Use fewer rows or columns, or set --max-depth or --min-leaf.',
};
