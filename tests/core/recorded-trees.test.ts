import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectPeerTree } from '../support/peer-tree.ts';
import { recordingPath, recordings } from '../support/recorded-trees.ts';
import { sample } from '../support/train.ts';

test.each(Object.entries(recordings))(
  'we grow the recorded tree %s',
  async (name, { sample: id, columns, peer, options }) => {
    const recorded = JSON.parse(readFileSync(recordingPath(name), 'utf8'));
    await expectPeerTree(sample(id), columns, { peer, options, ...recorded });
  },
);
