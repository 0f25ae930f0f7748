import type { Forest } from '../forest/forest.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { pixelColumns } from './regions.ts';
import { plotPoints, rowsToPlot } from './rows.ts';
import { frameFor, type MapRequest, type Plotted, rowFigures } from './survey.ts';

/** So many answers of single trees take a moment. More members get a coarser grid. */
const MOST_ANSWERS = 3_000_000;
const COARSEST = 5;

/** The vote at the centre of each cell of a grid, line by line from the top. */
export interface VoteGrid {
  width: number;
  height: number;
  values: Float64Array;
  /** The winner's share of the votes; absent in regression. */
  shares?: Float64Array;
}

export interface VoteSurvey extends Plotted {
  grid: VoteGrid;
}

/** The map of a forest's first members, on the axes and at the held values that suit `fitted`. */
export function surveyVote(
  fitted: FittedTree,
  forest: Forest,
  members: number,
  request: MapRequest,
): VoteSurvey {
  const { features, classes } = fitted.model.schema;
  const rows = rowsToPlot(fitted.prepared);
  const frame = frameFor(fitted, request, rows, features);
  const needed = Math.sqrt((frame.width * frame.height * members) / MOST_ANSWERS);
  const cell = Math.min(COARSEST, Math.max(1, needed));
  const [width, height] = [Math.ceil(frame.width / cell), Math.ceil(frame.height / cell)];
  const { values, probabilities } = forest.predict(
    pixelColumns(features, { ...frame, width, height }),
    { members, rows: width * height, probabilities: classes !== null },
  );
  const shares =
    probabilities && values.map((won, at) => probabilities[at * classes!.length + won]!);
  return {
    frame,
    grid: { width, height, values, shares },
    points: plotPoints(fitted, frame, rows, (columns) => forest.predict(columns, { members })),
    ...rowFigures(fitted, rows),
  };
}
