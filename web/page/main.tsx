import './styles/base.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { start } from './app/start.ts';
import { browserHost, showPreferences, workOffline } from './host/browser.ts';
import { createStore, StoreContext } from './state/index.ts';

const store = createStore(browserHost());
showPreferences(store);
render(
  <StoreContext.Provider value={store}>
    <App />
  </StoreContext.Provider>,
  document.body.appendChild(document.createElement('div')),
);
void start(store).then(() => store.embedded || workOffline());
