export const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** 32-bit FNV-1a. It notices accidents, and is no defence against forgery. */
export function hash(bytes: Uint8Array, from = FNV_OFFSET): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, FNV_PRIME), from) >>> 0;
}
