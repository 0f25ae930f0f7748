import './styles/base.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { start } from './app/start.ts';

render(<App />, document.body.appendChild(document.createElement('div')));
void start();
