/** The separator that stands for any run of blanks. */
export const SPACES = ' ';

/** In order of preference: a comma is the likeliest to occur inside cells as well. */
export const separators = ['\t', ';', '|', ',', '，', '；', '、', SPACES] as const;
