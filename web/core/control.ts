/** How a caller watches and stops long work. Aborted work rejects with the signal's reason. */
export interface Control {
  signal?: AbortSignal;
  /** Called with the share of the work done, from 0 to 1. */
  onProgress?: (done: number) => void;
}
