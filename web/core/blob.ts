import { refuse } from './text/notice.ts';

/** A file that was moved or changed since it was chosen can no longer be read. */
const unreadable = () => refuse('fileUnreadable');

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer().catch(unreadable));
}

/** Piece by piece, so that a large file does not hold up the page. */
export const copyOf = (blob: Blob) => new Response(blob.stream()).blob().catch(unreadable);
