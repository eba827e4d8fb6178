import { findConduct } from '../conduct/find-conduct.js';
import { reportPage } from '../dashboard/server/report-page.js';
import { readJournal, type Run } from '../journal/index.js';

/** A run's review page, as one HTML file. */
export function reportOf(run: Run): Promise<string> {
  const events = readJournal(run.path);
  return reportPage(run.id, events, findConduct(events));
}
