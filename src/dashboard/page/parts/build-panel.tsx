import type { JSX } from 'preact';
import { describeBox } from '../../../domain/box.js';
import { countOf, pool, spoken } from '../../../domain/stock.js';
import { choose } from '../data/route.js';
import type { BuildState } from '../fold/build-state.js';
import { sum } from '../fold/measures.js';
import { roving } from './focus.js';
import { useShown } from './run-context.js';
import { Badge, Empty, ItemIcon, Meter } from './small.js';

/** How far a build has come: layer by layer, and item by item. */
export function BuildPanel(): JSX.Element {
  const { state, choices } = useShown();
  const build = state.buildFor(choices.goal);
  if (!build) return <Empty>A build's layers and materials appear once the crew has planned it.</Empty>;
  const { plan, layers } = build;
  const [done, total] = [sum(layers.map((layer) => layer.done)), sum(layers.map((layer) => layer.total))];
  return (
    <>
      <p class="totals">
        {plan.name}, from {describeBox(plan.layout.box)}: {done} of {total} blocks are right
      </p>
      <div class="build" aria-label="Build" {...roving}>
        <Layers build={build} />
        <Bill build={build} />
      </div>
    </>
  );
}

function Layers({ build }: { build: BuildState }): JSX.Element {
  const { choices } = useShown();
  const layers = build.layers.filter(({ total }) => total > 0).reverse();
  return (
    <section aria-label="Layers">
      <h3>Layers</h3>
      {layers.map(({ y, done, total }) => {
        const chosen = choices.layer === String(y);
        return (
          <button
            key={y}
            class="quiet layer"
            tabIndex={-1}
            title="Cut the blueprint off above this layer"
            aria-pressed={chosen}
            onClick={() => choose({ view: 'blueprint', layer: chosen ? undefined : String(y) })}
          >
            y {y} <Meter label="Blocks" done={done} total={total} />
          </button>
        );
      })}
    </section>
  );
}

function Bill({ build: { plan, placed } }: { build: BuildState }): JSX.Element {
  const { state } = useShown();
  const held = pool([...state.bots.values()].map((bot) => bot.state?.inventory ?? {}));
  return (
    <table aria-label="Bill of materials">
      <thead>
        <tr>
          {['Materials', 'Needed', 'Placed', 'Held'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(plan.bill).map(([item, count]) => {
          const lacking = countOf(plan.unobtainable, item);
          return (
            <tr key={item}>
              <th scope="row">
                <ItemIcon item={item} /> {spoken(item)}{' '}
                {lacking > 0 && <Badge kind="warning">cannot get {lacking}</Badge>}
              </th>
              <td>{count}</td>
              <td class={countOf(placed, item) >= count ? 'met' : ''}>{countOf(placed, item)}</td>
              <td>{countOf(held, item)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
