import './data/no-eval.js';
import '@picocss/pico/css/pico.jade.css';
import { render } from 'preact';
import { embedded } from './data/embedded.js';
import { watchServer } from './data/server.js';
import { App } from './screens/app.js';
import './style/base.css';
import './style/run.css';
import './style/panels.css';

if (!embedded) watchServer();
render(<App />, document.getElementById('app') ?? document.body);
