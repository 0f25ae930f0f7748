import { readLink, writeFragment } from '../link/link.ts';
import type { Schema } from '../table/types.ts';
import { type Notice, notice } from '../text/notice.ts';
import { askedFeatures } from '../tree/asked.ts';
import { Tree } from '../tree/tree.ts';
import { columnsBeyond, disclosed, NO_EXTRAS, viewOfTreeAlone } from './disclosure.ts';
import { writeFile } from './file.ts';
import type { Sharing } from './types.ts';

/**
 * A file's text or a link's fragment, as the command line and the library write them. A tree alone
 * keeps its surrogates and ghosts, so a notice names the columns that they tell of.
 */
export async function writeSaved(
  format: 'json' | 'link',
  sharing: Sharing,
): Promise<{ content: string; notices: Notice[] }> {
  const write = format === 'json' ? writeFile : writeFragment;
  const { model, work, view = {} } = sharing;
  if (work) return { content: await write(sharing), notices: [] };

  const content = await write({ ...sharing, view: viewOfTreeAlone(model, view) });
  if (sharing.forest) return { content, notices: [] };
  // Whether a link holds the ghosts depends on its length.
  const written: Pick<Schema, 'features'> =
    format === 'link'
      ? readLink(content).outline!.schema
      : { features: askedFeatures(new Tree(model.tree), model.schema.features, { ghosts: true }) };
  const columns = columnsBeyond(disclosed(model, NO_EXTRAS).schema, written);
  return { content, notices: columns.length > 0 ? [notice('holdsUnshownColumns', columns)] : [] };
}
