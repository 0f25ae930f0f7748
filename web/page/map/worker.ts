import { type MapRequest, surveyMap, testedRange, typicalValues } from '../../core/map/survey.ts';
import type { Stage } from '../../core/workbench/types.ts';
import type { Session } from '../worker/session.ts';

export const survey = ({ bench }: Session, request: MapRequest) => surveyMap(bench, request);

export const rangeAt = ({ bench }: Session, node: number) => testedRange(bench, node);

export const typicalAt = ({ bench }: Session, node: number, stage?: Stage) =>
  typicalValues(bench, bench.rowsAt(node, 'train', stage).rows);

export const valuesOf = ({ bench }: Session, row: number) =>
  typicalValues(bench, Uint32Array.of(row));
