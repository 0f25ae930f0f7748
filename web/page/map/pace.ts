// A change cancels the training and the drawing before it, so a gesture that sent every move would
// show nothing until it stopped. It sends the newest each time the map has caught up.

/** In case no map is drawn, as when its tab has closed. */
const PATIENCE_MS = 1000;

export function createPace() {
  let next: (() => Promise<boolean>) | undefined;
  let running = false;
  let onDrawn = () => {};
  const catchingUp = () => running;

  /** `change` resolves to whether it changed the tree. */
  async function pace(change: () => Promise<boolean>): Promise<void> {
    next = change;
    if (running) return;
    running = true;
    try {
      while (next) {
        const now = next;
        next = undefined;
        if (!(await now())) continue;
        await new Promise<void>((resolve) => {
          onDrawn = resolve;
          setTimeout(resolve, PATIENCE_MS);
        });
      }
    } finally {
      running = false;
    }
  }

  return { catchingUp, pace, mapDrawn: () => onDrawn() };
}
