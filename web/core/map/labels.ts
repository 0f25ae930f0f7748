// Finds room on a map for the regions' names and the cuts' grips.
import { least, mean } from 'd3-array';
import { type Cut, spotsAlong } from './cuts.ts';
import { distance, type Spot } from './frame.ts';
import type { Regions } from './regions.ts';

const CELL = 4;
const SPOTS_TRIED = 15;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
/** As crowding: another grip, or the plot's edge, is worse than any number of points. */
const BLOCKED = 1e6;
/** And each region that a grip reaches into, so that it keeps clear of where cuts meet. */
const JUNCTION = 4;

export interface Size {
  width: number;
  height: number;
}

/** Remembers which parts of the plot are taken, in coarse cells. */
export class Room {
  private readonly columns: number;
  private readonly taken: Float32Array;

  constructor(
    private readonly regions: Regions,
    points: readonly Spot[],
    pointSize: number,
  ) {
    this.columns = Math.floor(regions.width / CELL) + 1;
    this.taken = new Float32Array(this.columns * (Math.floor(regions.height / CELL) + 1));
    for (const point of points) this.take(point, { width: pointSize, height: pointSize }, 1);
  }

  /** Next to a point, on a side that no cut or other mark crosses if there is one. */
  beside(point: Spot, size: Size, gap: number): Spot {
    const [across, up] = [size.width / 2 + gap, size.height / 2 + gap];
    const leaf = this.leafAt(point.x, point.y);
    const spots = SIDES.map(([x, y]) => ({ x: point.x + x * across, y: point.y - y * up }));
    const best = least(spots, (spot) => {
      const core = { width: size.width / 2, height: size.height / 2 };
      return this.crowding(spot, core) + (this.inside(spot, size, leaf) ? 0 : 3);
    })!;
    // With room to spare, or a 6 and an 8 would read as 68.
    this.take(best, { ...size, width: size.width + 2 * gap }, 1);
    return best;
  }

  /** Whether a mark can stand on a cut, clear of the other grips and the plot's edge. */
  fitsOnCut(cut: Cut, size: Size): boolean {
    return spotsAlong(cut, SPOTS_TRIED).some((spot) => this.costOnCut(spot, size) < BLOCKED);
  }

  /** The least crowded spot along a cut, the nearer its middle the better. */
  onCut(cut: Cut, size: Size): Spot {
    const spots = spotsAlong(cut, SPOTS_TRIED);
    const middle = spots[spots.length >> 1]!;
    const best = least(spots, (spot) => this.costOnCut(spot, size) + distance(spot, middle) / 1e3)!;
    this.take(best, size, BLOCKED);
    return best;
  }

  /** For each leaf that has one, the free spot inside its region that is nearest to its centre. */
  inRegions(sizeOf: (leaf: number) => Size): Map<number, Spot> {
    const spotsByLeaf = new Map<number, Spot[]>();
    for (let y = CELL / 2; y < this.regions.height; y += 2 * CELL) {
      for (let x = CELL / 2; x < this.regions.width; x += 2 * CELL) {
        const leaf = this.leafAt(x, y);
        if (!spotsByLeaf.has(leaf)) spotsByLeaf.set(leaf, []);
        spotsByLeaf.get(leaf)!.push({ x, y });
      }
    }
    const found = new Map<number, Spot>();
    for (const [leaf, spots] of spotsByLeaf) {
      const size = sizeOf(leaf);
      const centre = { x: mean(spots, ({ x }) => x)!, y: mean(spots, ({ y }) => y)! };
      const free = spots
        .sort((a, b) => distance(a, centre) - distance(b, centre))
        .find((spot) => this.crowding(spot, size) === 0 && this.inside(spot, size, leaf));
      if (free) found.set(leaf, free);
    }
    return found;
  }

  private costOnCut(spot: Spot, size: Size): number {
    if (!this.within(spot, size)) return BLOCKED;
    return JUNCTION * this.leavesAround(spot, size).size + this.crowding(spot, size);
  }

  private leafAt(x: number, y: number): number {
    return this.regions.leaves[Math.floor(y) * this.regions.width + Math.floor(x)]!;
  }

  private within({ x, y }: Spot, { width, height }: Size): boolean {
    const [right, bottom] = [this.regions.width - width / 2, this.regions.height - height / 2];
    return x >= width / 2 && y >= height / 2 && x < right && y < bottom;
  }

  private leavesAround({ x, y }: Spot, { width, height }: Size): Set<number> {
    const leafAt = (across: number, down: number) =>
      this.leafAt(x + across * width, y + down * height);
    return new Set([-0.5, 0, 0.5].flatMap((across) => [leafAt(across, -0.5), leafAt(across, 0.5)]));
  }

  private inside(spot: Spot, size: Size, leaf: number): boolean {
    const leaves = this.leavesAround(spot, size);
    return this.within(spot, size) && leaves.size === 1 && leaves.has(leaf);
  }

  private *cells({ x, y }: Spot, { width, height }: Size): Generator<number> {
    const cell = (at: number, most: number) => Math.floor(Math.min(most, Math.max(0, at)) / CELL);
    const [left, right] = [x - width / 2, x + width / 2].map((at) => cell(at, this.regions.width));
    const [top, foot] = [y - height / 2, y + height / 2].map((at) => cell(at, this.regions.height));
    for (let line = top!; line <= foot!; line++) {
      for (let column = left!; column <= right!; column++) yield line * this.columns + column;
    }
  }

  private take(spot: Spot, size: Size, weight: number): void {
    for (const cell of this.cells(spot, size)) this.taken[cell]! += weight;
  }

  private crowding(spot: Spot, size: Size): number {
    let total = 0;
    for (const cell of this.cells(spot, size)) total += this.taken[cell]!;
    return total;
  }
}
