import './styles/base.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { createNavigation } from './app/navigation.ts';
import { createIncoming } from './data/open/incoming.ts';
import { browserHost, showPreferences, workOffline } from './host/browser.ts';
import { createStore, StoreContext } from './state/index.ts';

const store = createStore(browserHost());
const root = document.body.appendChild(document.createElement('div'));
store.worded.then(
  () => {
    showPreferences(store);
    render(
      <StoreContext.Provider value={store}>
        <App />
      </StoreContext.Provider>,
      root,
    );
  },
  () => {
    document.documentElement.dataset.gate = 'failed';
  },
);
const started = store.feature(createNavigation).start();
if (!store.embedded) {
  store.feature(createIncoming).listen(started);
  void started.then(workOffline);
}
