import { refuse } from './text/notice.ts';

/** A file that was moved or changed since it was chosen can no longer be read. */
export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer().catch(() => refuse('fileUnreadable')));
}
