import * as assess from './assess.ts';
import * as engine from './engine.ts';
import * as ensemble from './ensemble.ts';
import * as explain from './explain.ts';
import * as library from './library.ts';
import * as map from './map.ts';
import * as optimal from './optimal.ts';
import * as output from './output.ts';
import * as page from './page.ts';
import * as settings from './settings.ts';
import * as share from './share.ts';
import * as storage from './storage.ts';
import * as table from './table.ts';
import * as teach from './teach.ts';

export const zh = {
  assess: assess.texts,
  ensemble: ensemble.texts,
  explain: explain.texts,
  map: map.texts,
  optimal: optimal.texts,
  output: output.texts,
  page: page.texts,
  settings: settings.texts,
  share: share.texts,
  storage: storage.texts,
  table: table.texts,
  teach: teach.texts,
  notices: {
    ...assess.notices,
    ...engine.notices,
    ...explain.notices,
    ...ensemble.notices,
    ...library.notices,
    ...map.notices,
    ...optimal.notices,
    ...output.notices,
    ...page.notices,
    ...settings.notices,
    ...share.notices,
    ...storage.notices,
    ...table.notices,
    ...teach.notices,
  },
};
