export const MORPH_MS = 250;
/** Rows take longer on their way down a branch, so that the eye can follow them. */
export const FLOW_MS = 650;
