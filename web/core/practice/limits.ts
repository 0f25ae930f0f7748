/** Beyond these, nobody works a tree out by hand. */
export const LIMITS = { rows: 100, features: 20, nodes: 200 };
