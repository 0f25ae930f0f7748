/** The separator that stands for any run of blanks. */
export const SPACES = ' ';
/** The one for columns lined up with blanks, whose cells may have single spaces in them. */
export const WIDE_GAPS = '  ';

/** In order of preference: a comma is the likeliest to occur inside cells as well. */
export const separators = ['\t', ';', '|', ',', '，', '；', '、', SPACES, WIDE_GAPS] as const;
