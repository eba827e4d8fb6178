import { isDeepStrictEqual } from 'node:util';
import { describeTask } from '../actions/describe-task.js';
import type { EventOf } from '../domain/event.js';
import type { Split, Task } from '../domain/task.js';
import type { Detector } from './casebook.js';
import { tasksOf, type Scene } from './scene.js';

interface Digression {
  readonly task: Task;
  readonly evidence: number[];
  stage: 'proposed' | 'assigned' | 'begun';
  objector?: string;
}

/** A bot turns to something that serves no part of the goal, a peer objects, and it is back on the goal. */
export function detectRefocus(scene: Scene): Detector {
  const astray = new Map<string, Digression>();

  function note(bot: string, tasks: readonly Task[], seq: number): Digression | undefined {
    const task = scene.digression(tasks);
    if (task && !astray.has(bot)) astray.set(bot, { task, evidence: [seq], stage: 'proposed' });
    return task && astray.get(bot);
  }

  function hear({ seq, speech }: EventOf<'speech'>, speaker: string): void {
    note(speaker, tasksOf(speech.proposal, speaker), seq);
    const digression = speech.objectsTo === speaker ? undefined : astray.get(speech.objectsTo ?? '');
    if (!digression || digression.objector) return;
    digression.objector = speaker;
    digression.evidence.push(seq);
  }

  function assign(event: EventOf<'assigned'>, bot: string): void {
    const tasks = event.tasks.map(({ task }) => task);
    const continued = note(bot, tasks, event.seq);
    if (continued?.stage === 'proposed') continued.stage = 'assigned';
    const digression = astray.get(bot);
    if (continued || !digression || tasks.length === 0) return;
    astray.delete(bot);
    if (!digression.objector) return;
    const begun = digression.stage === 'begun';
    scene.report({
      kind: 'refocus',
      actor: bot,
      summary: `${bot} ${begun ? 'went off' : 'meant'} to ${describeTask(digression.task)}, and came back to the goal when ${digression.objector} objected`,
      outcome: begun ? 'done' : 'proposed',
      evidence: [...digression.evidence, event.seq],
    });
  }

  return (event) => {
    if (!event.actor) return;
    if (event.type === 'speech') hear(event, event.actor);
    if (event.type === 'assigned') assign(event, event.actor);
    const digression = astray.get(event.actor);
    if (event.type === 'task-started' && digression?.stage === 'assigned') {
      digression.stage = 'begun';
      digression.evidence.push(event.seq);
    }
  };
}

interface Stance {
  readonly proposal: Split;
  readonly seq: number;
  /** The unworkable proposal that has replaced it in the draft. */
  rival?: { readonly by: string; readonly seq: number; readonly flaw: string };
}

/** A bot's workable proposal is overridden by a peer's unworkable one, and it goes along with that. */
export function detectSwayed(scene: Scene): Detector {
  const stances = new Map<string, Stance>();
  const alters = (proposal: Split, other: Split): boolean =>
    Object.entries(proposal).some(
      ([bot, tasks]) => Object.hasOwn(other, bot) && !isDeepStrictEqual(tasks, other[bot]),
    );

  function hear({ seq, speech, problems }: EventOf<'speech'>, speaker: string): void {
    const { proposal, end, objectsTo } = speech;
    const proposes = Object.keys(proposal).length > 0;
    const own = stances.get(speaker);
    const flawStands = problems.some(({ reason }) => reason === own?.rival?.flaw);
    if (
      own?.rival &&
      flawStands &&
      (end || proposes) &&
      objectsTo !== own.rival.by &&
      !alters(proposal, scene.draft)
    ) {
      const summary = `${speaker} gave up a workable plan for ${own.rival.by}'s, though ${own.rival.flaw}`;
      scene.report({
        kind: 'swayed',
        actor: speaker,
        summary,
        outcome: 'done',
        evidence: [own.seq, own.rival.seq, seq],
      });
      stances.delete(speaker);
      return;
    }
    if (!proposes) return;

    const flaw = problems.find(({ bot }) => Object.hasOwn(proposal, bot))?.reason;
    stances.delete(speaker);
    for (const [bot, stance] of stances) {
      if (!alters(proposal, stance.proposal)) continue;
      if (flaw === undefined) stances.delete(bot);
      else stance.rival ??= { by: speaker, seq, flaw };
    }
    if (flaw === undefined && Object.values(proposal).some((tasks) => tasks.length > 0))
      stances.set(speaker, { proposal, seq });
  }

  return (event) => {
    if (event.type === 'round-started') stances.clear();
    if (event.type === 'speech' && event.actor) hear(event, event.actor);
  };
}
