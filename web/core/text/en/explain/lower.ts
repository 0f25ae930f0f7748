/** A quantity's name within a sentence. */
export const lower = (name: string) =>
  name.startsWith('Gini') ? name : name[0]!.toLowerCase() + name.slice(1);
