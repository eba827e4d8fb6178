import { setUp } from './set-up.js';

if (!(await setUp())) process.exit(1);
