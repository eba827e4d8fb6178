import { Eye, Map as MapIcon, Video } from 'lucide-preact';
import type { JSX } from 'preact';
import { choose } from '../data/route.js';
import { BotView } from './bot-view.js';
import { useShown } from './run-context.js';
import { Tabs } from './tabs.js';
import { TrailMap } from '../map/trail-map.js';

const VIEWS = [
  { id: 'follow', Icon: Video, name: 'Follow' },
  { id: 'eyes', Icon: Eye, name: 'First person' },
  { id: 'map', Icon: MapIcon, name: 'Map' },
].map(({ id, Icon, name }) => ({
  id,
  label: (
    <>
      <Icon /> {name}
    </>
  ),
}));

/** The world. The journal holds no blocks, so only the `present` can be seen in 3D. */
export function Stage({ present }: { present: boolean }): JSX.Element {
  const { state, choices } = useShown();
  const crew = [...state.bots.keys()];
  const watched = crew.find((name) => name === choices.watch) ?? crew[0];
  const views = present && watched ? VIEWS : VIEWS.slice(-1);
  // A phone is spared the 3D view's download and work until it is asked for.
  const usual = matchMedia('(min-width: 900px)').matches ? 'follow' : 'map';
  const view = views.find(({ id }) => id === (choices.view ?? usual))?.id ?? 'map';
  return (
    <section class="card stage" aria-label="World">
      <header>
        <Tabs label="View" tabs={views} current={view} pick={(id) => choose({ view: id })} />
        {view !== 'map' && (
          <select
            aria-label="Bot to watch"
            value={watched}
            onChange={(event) => choose({ watch: event.currentTarget.value })}
          >
            {crew.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </header>
      <div role="tabpanel" aria-labelledby={`tab-${view}`}>
        {view !== 'map' && watched ? (
          <BotView bot={watched} crew={crew} firstPerson={view === 'eyes'} />
        ) : (
          <TrailMap id="map" />
        )}
      </div>
    </section>
  );
}
