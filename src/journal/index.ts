export { describeEvent, printable } from './describe-event.js';
export { foldGoal, goalsOf, type GoalRecord } from './goals.js';
export { createJournal, type Journal } from './journal.js';
export { followJournal, readJournal, salvageJournal } from './read-journal.js';
export { deleteRun, findRun, journalPath, listRuns, pruneRuns, type Run } from './runs.js';
