/** Sharp on a full-screen slide. */
const SCALE = 3;
/** What every browser's canvas can hold. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16_384;
/** Below this the labels could not be read. */
const LEAST_SCALE = 0.75;

/** Pixels to each of a picture's own; undefined where no legible PNG would fit. */
export function pngScale(width: number, height: number): number | undefined {
  const scale = Math.min(
    SCALE,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  return scale < LEAST_SCALE ? undefined : scale;
}

export async function pngOf(image: HTMLImageElement, width: number, height: number): Promise<Blob> {
  await image.decode();
  const canvas = new OffscreenCanvas(Math.floor(width), Math.floor(height));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
