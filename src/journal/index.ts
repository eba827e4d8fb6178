export { describeEvent, printable } from './describe-event.js';
export { foldGoal, goalsOf, type GoalRecord } from './goals.js';
export { createJournal, type Journal } from './journal.js';
export { followJournal, readJournal } from './read-journal.js';
export { deleteRun, findRun, listRuns, pruneRuns, type Run } from './runs.js';
