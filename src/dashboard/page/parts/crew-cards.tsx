import { Drumstick, Heart } from 'lucide-preact';
import type { JSX } from 'preact';
import { doingOf } from '../fold/doing.js';
import { activityOf, type BotRecord } from '../fold/run-state.js';
import { titleOf } from '../fold/wording.js';
import { colourOf, useShown } from './run-context.js';
import { Name, Slot } from './small.js';

export function CrewCards(): JSX.Element {
  const { state } = useShown();
  return (
    <section class="crew" aria-label="Crew">
      {[...state.bots.values()].map((bot) => (
        <Card key={bot.name} bot={bot} />
      ))}
    </section>
  );
}

function Card({ bot }: { bot: BotRecord }): JSX.Element {
  const { state } = useShown();
  const activity = activityOf(bot);
  const inventory = Object.entries(bot.state?.inventory ?? {});
  const { text, goal } = doingOf(bot, state);
  return (
    <div class={`card bot ${colourOf(state, bot.name)}`} role="group" aria-label={bot.name}>
      <header>
        <Name of={bot.name} />
        <small>{bot.persona === 'diligent' ? bot.mind : bot.persona}</small>
        {bot.state && (
          <>
            <span class="vital health-points" title="Health, of 20">
              <Heart role="img" aria-label="Health" /> {Math.ceil(bot.state.health)}
            </span>
            <span class="vital food-points" title="Food, of 20">
              <Drumstick role="img" aria-label="Food" /> {bot.state.food}
            </span>
          </>
        )}
      </header>
      <p class={text === 'free' ? 'muted' : ''}>
        <i class={`swatch ${activity}`} title={activity} /> {text}
        {goal && titleOf(goal.spec) !== text && (
          <small> · {`${goal.spec.objective ? 'to' : 'for'} ${titleOf(goal.spec)}`}</small>
        )}
      </p>
      <ul class="inventory" aria-label="Inventory">
        {inventory.map(([item, count]) => (
          <Slot key={item} item={item} count={count} />
        ))}
        {inventory.length === 0 && <li class="slot" aria-label="Empty" />}
      </ul>
    </div>
  );
}
