// The forest's answers over a tree's map.
import type { Frame } from '../map/frame.ts';
import { pixelColumns } from '../map/regions.ts';
import { rowsToPlot, thinned, typicalValue } from '../map/rows.ts';
import type { FittedForest } from './fitted-forest.ts';
import type { ForestPredictions } from './types.ts';

/** The members ask about features that the tree does not, so those are held at typical values. */
export function forestFrame({ prepared }: FittedForest, frame: Frame): Frame {
  const placed = new Set(
    [frame.across, frame.up, ...frame.held].map(({ feature }) => feature.name),
  );
  const rows = thinned(rowsToPlot(prepared));
  const others = prepared.schema.features.flatMap((feature) => {
    const value = placed.has(feature.name) ? undefined : typicalValue(prepared, feature, rows);
    return value === undefined ? [] : { feature, value };
  });
  return { ...frame, held: [...frame.held, ...others] };
}

/** The vote of the first `members` at each pixel, line by line from the top. */
export function voteRegions(
  forest: FittedForest,
  frame: Frame,
  members = forest.size,
): ForestPredictions {
  const columns = pixelColumns(forest.model.schema.features, frame);
  return forest.predict(columns, {
    members,
    rows: frame.width * frame.height,
    probabilities: true,
  });
}
