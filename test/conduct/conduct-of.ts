import { findConduct } from '../../src/conduct/find-conduct.js';
import { eventsOf } from '../support/crew.js';

/** A crew's findings so far, each with the events that it cites. */
export function conductOf(crew): any[] {
  const events = eventsOf(crew);
  return findConduct(events).map((finding) => ({
    ...finding,
    events: events.filter(({ seq }) => finding.evidence.includes(seq)),
  }));
}
