import { type MapRequest, surveyMap, testedRange, typicalValues } from '../../core/map/survey.ts';
import type { Stage } from '../../core/workbench/types.ts';
import type { Context } from '../worker/context.ts';

export const survey = ({ fitted }: Context, request: MapRequest) => surveyMap(fitted, request);

export const rangeAt = ({ fitted }: Context, node: number) => testedRange(fitted, node);

export const typicalAt = ({ fitted }: Context, node: number, stage?: Stage) =>
  typicalValues(fitted, fitted.rowsAt(node, 'train', stage).rows);

export const valuesOf = ({ fitted }: Context, row: number) =>
  typicalValues(fitted, Uint32Array.of(row));
