import './data/no-eval.js';
import '@picocss/pico/css/pico.jade.css';
import { render } from 'preact';
import { embedded } from './data/embedded.js';
import { watchServer } from './data/server.js';
import { keepFocus } from './parts/focus.js';
import { App } from './screens/app.js';
import './style/base.css';
import './style/run.css';
import './style/goals.css';
import './style/panels.css';
import './style/sheets.css';
import './style/map.css';
import './style/small-screens.css';

if (!embedded) watchServer();
const app = document.getElementById('app') ?? document.body;
keepFocus(app);
render(<App />, app);
