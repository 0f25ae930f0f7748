// Checks the recorded trees against the real programs. `npm run peers -- --update` records them anew.
import { expect, test } from 'vitest';
import { recordingPath, recordings } from '../support/recorded-trees.ts';
import { sample } from '../support/train.ts';
import { preparedFrom, programs } from './programs.ts';

const twelveDigits = (_, value) =>
  typeof value === 'number' ? Number(value.toPrecision(12)) : value;

test.each(Object.entries(recordings))(
  '%s',
  async (name, { sample: id, columns, peer, options }) => {
    const prepared = await preparedFrom(sample(id), columns);
    const [result] = programs[peer]([{ prepared, options }]);
    await expect(`${JSON.stringify(result, twelveDigits)}\n`).toMatchFileSnapshot(
      recordingPath(name),
    );
  },
);
