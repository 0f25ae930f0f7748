import { refuse } from '../../text/notice.ts';

/** Refuses a file by its kind, if that is known and is not `expected`. */
export async function refuseKnownKind(bytes: Uint8Array, expected: string[] = []): Promise<void> {
  const { fileTypeFromBuffer } = await import('file-type/core');
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!kind || expected.includes(kind.ext)) return;
  const packed = /zip$|compress|[/-](tar|xz|zstd|bzip2|lz4)$/.test(kind.mime);
  refuse(packed ? 'packedFile' : 'otherFile', kind.ext);
}
