import type { Body } from '../../domain/body.js';
import type { Position } from '../../domain/position.js';
import { EFFECT_RANGE, SCRIPT, type Effect } from '../../domain/script.js';
import type { Skill } from '../../domain/skill.js';
import { spoken } from '../../domain/stock.js';
import { done, failed } from '../../domain/task.js';

const MAX_DETAIL_LENGTH = 800;
const PAST: Readonly<Record<Effect['kind'], string>> = { gain: 'gained', build: 'built', clear: 'cleared' };

/** Runs a model's script, which may `perform` any of `skills`, and judges it by its effect. */
export function scriptSkill(skills: readonly Skill[]): Skill {
  return {
    name: SCRIPT,
    description: 'Runs `script` in the sandbox, for `count` of its effect.',
    deadline: ({ count = 1 }) => Math.min(900, 120 + 15 * count),

    async run(body, { script, count = 1, hold }) {
      if (!script) return failed('bad-task', 'there is no script to run');
      const { effect, code } = script;
      const gaining = effect.kind === 'gain';
      const wanted = gaining && hold !== undefined ? hold - body.count(effect.of) : count;
      if (wanted <= 0) return done;

      const achieved = watch(body, effect);
      const { runScript } = await import('./run-script.js');
      const order = { count: wanted, hold: gaining ? body.count(effect.of) + wanted : undefined };
      const { outcome, printed } = await runScript(code, body, order, skills);
      const reached = achieved();
      if (outcome.ok && reached >= wanted) return done;

      const tally = `I ${PAST[effect.kind]} ${Math.max(0, reached)} of ${wanted} ${spoken(effect.of)}`;
      const output = printed.length > 0 ? [`it printed "${printed.join(' | ')}"`] : [];
      const detail = [outcome.ok ? 'the script ended' : outcome.detail, tally, ...output].join('; ');
      return failed(outcome.ok ? 'crashed' : outcome.reason, detail.slice(0, MAX_DETAIL_LENGTH));
    },
  };
}

/** Gives how much of the effect has come about since now, by what the server has sent. */
function watch(body: Body, { kind, of }: Effect): () => number {
  if (kind === 'gain') {
    const held = body.count(of);
    return () => body.count(of) - held;
  }
  const cells = cellsAround(body.position());
  const before = cells.map((cell) => body.blockAt(cell));
  return () => {
    let change = 0;
    for (const [index, cell] of cells.entries()) {
      const [was, is] = [before[index], body.blockAt(cell)];
      if (was !== null && is !== null) change += Number(is === of) - Number(was === of);
    }
    return kind === 'build' ? change : -change;
  };
}

function cellsAround({ x, y, z }: Position): Position[] {
  const steps = Array.from({ length: 2 * EFFECT_RANGE + 1 }, (_, index) => index - EFFECT_RANGE);
  return steps.flatMap((dx) =>
    steps.flatMap((dy) => steps.map((dz) => ({ x: x + dx, y: y + dy, z: z + dz }))),
  );
}
