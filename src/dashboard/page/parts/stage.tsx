import { Eye, House, Map as MapIcon, Video } from 'lucide-preact';
import type { JSX } from 'preact';
import { embedded } from '../data/embedded.js';
import { choose } from '../data/route.js';
import { TrailMap } from '../map/trail-map.js';
import { useShown } from './run-context.js';
import { Tabs } from './tabs.js';
import { BlueprintView, BotView } from './views.js';

const VIEWS = [
  { id: 'follow', Icon: Video, name: 'Follow' },
  { id: 'eyes', Icon: Eye, name: 'First person' },
  { id: 'blueprint', Icon: House, name: 'Blueprint' },
  { id: 'map', Icon: MapIcon, name: 'Map' },
].map(({ id, Icon, name }) => ({
  id,
  label: (
    <>
      <Icon /> {name}
    </>
  ),
}));

/** The world. The journal holds no terrain, so a bot can be followed only in the `present`. */
export function Stage({ present }: { present: boolean }): JSX.Element {
  const { state, choices } = useShown();
  const crew = [...state.bots.keys()];
  const watched = crew.find((name) => name === choices.watch) ?? crew[0];
  const build = state.buildFor(choices.goal);
  const offered: Record<string, unknown> = {
    follow: present && watched,
    eyes: present && watched,
    blueprint: build && !embedded,
    map: true,
  };
  const views = VIEWS.filter(({ id }) => offered[id]);
  // A phone is spared the 3D view's download and work until it is asked for.
  const usual = matchMedia('(min-width: 900px)').matches ? 'follow' : 'map';
  const view = views.find(({ id }) => id === (choices.view ?? usual))?.id ?? 'map';
  const bot = ['follow', 'eyes'].includes(view) && watched;
  const underWay = state.open.find((goal) => goal.build === build)?.build;
  return (
    <section class="card stage" aria-label="World">
      <header>
        <Tabs label="View" tabs={views} current={view} pick={(id) => choose({ view: id })} />
        {bot && (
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
        {bot && <BotView bot={bot} crew={crew} firstPerson={view === 'eyes'} build={underWay} />}
        {view === 'blueprint' && build && (
          <BlueprintView build={build} top={choices.layer ? Number(choices.layer) : undefined} />
        )}
        {view === 'map' && <TrailMap id="map" />}
      </div>
    </section>
  );
}
