import type { Work } from '../domain/mind.js';
import type { Task } from '../domain/task.js';
import { formsOf } from '../rules/seams.js';
import type { TeamView } from './objective.js';
import { isPickaxe } from '../rules/tools.js';

/** A few veins hold this many. More are simply split among the bots. */
const FEW = 16;
const MAX_FAILURES = 2;

/** With fair sight, free bots help a crew mate to find a few ores, each on a branch of its own. */
export class SearchParty {
  /** It forms when the first search begins. Until then, free bots are better spent on the rest of the plan. */
  private formed = false;

  work({ crew, setbacks }: TeamView): Work[] {
    const sightings = crew.flatMap((member) => member.sightings);
    const isSearch = ({ skill, from = '', count = 1 }: Task): boolean => {
      if (skill !== 'mine' || count > FEW || !from.endsWith('_ore')) return false;
      const known = sightings.filter(({ name, owned }) => !owned && formsOf(from).includes(name));
      return known.length > 0 && known.every(({ presumed }) => presumed);
    };
    this.formed ||= crew.some(({ tasks: [task] }) => task !== undefined && isSearch(task));
    const ore = this.formed && crew.flatMap(({ tasks }) => tasks).find(isSearch)?.from;
    if (!ore) return [];
    const failures = setbacks.filter(({ task }) => task.skill === 'prospect');
    return crew
      .filter(
        ({ name, tasks }) =>
          tasks.length === 0 && failures.filter(({ bot }) => bot === name).length < MAX_FAILURES,
      )
      .map(({ name, inventory }) => ({
        bot: name,
        tasks: [{ skill: 'prospect', lookFor: formsOf(ore) }],
        ...(!Object.keys(inventory).some(isPickaxe) && {
          uses: { wooden_pickaxe: 1 },
        }),
      }));
  }
}
