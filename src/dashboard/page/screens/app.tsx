import { Moon, Pickaxe, Sun } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { embedded } from '../data/embedded.js';
import { route } from '../data/route.js';
import { liveRun, locked, status, trouble } from '../data/server.js';
import { counted } from '../fold/wording.js';
import { Empty } from '../parts/small.js';
import { Comparison } from './comparison.js';
import { RunList } from './run-list.js';
import { RunScreen } from './run-screen.js';

export function App(): JSX.Element {
  const [section, id] = route.value.path;
  const live = liveRun.value;
  const onLive = !!live && (section === undefined || (section === 'runs' && id === live));
  return (
    <>
      <header class="masthead">
        <h1>
          <Pickaxe /> Minecrew
        </h1>
        {!embedded && (
          <nav aria-label="Sections">
            {live && (
              <a href="#/" aria-current={onLive && 'page'}>
                Live
              </a>
            )}
            <a href="#/runs" aria-current={!onLive && 'page'}>
              Runs
            </a>
          </nav>
        )}
        <Health />
        <ThemeSwitch />
      </header>
      <Problem />
      <div class="screen" tabIndex={-1}>
        <Screen />
      </div>
    </>
  );
}

function Screen(): JSX.Element {
  const [section, first, second] = route.value.path;
  if (embedded) return <RunScreen id={embedded.id} />;
  if (section === 'compare' && first && second)
    return <Comparison key={first + second} ids={[first, second]} />;
  const id = section === undefined ? liveRun.value : first;
  if (id) return <RunScreen key={id} id={id} />;
  return liveRun.value === undefined ? <Empty>Connecting…</Empty> : <RunList />;
}

/** Why the page, or the crew, cannot be relied on just now. */
function Problem(): JSX.Element {
  const lost = trouble.value && `${trouble.value} What is shown may be out of date.`;
  return (
    <p role="status" class="banner">
      {lost ?? status.value?.problem}
      {locked.value && <button onClick={() => location.reload()}>Enter the token</button>}
    </p>
  );
}

function Health(): JSX.Element {
  const { stats, problem } = status.value ?? {};
  const sum = (count: 'waiting' | 'active'): number =>
    stats?.queues.reduce((total, queue) => total + queue[count], 0) ?? 0;
  return (
    <p class="health">
      {!trouble.value && !problem && stats && (
        <span
          title={stats.queues
            .map((queue) => `${queue.name}: ${queue.active} active, ${queue.waiting} waiting`)
            .join('\n')}
        >
          <i class="dot" /> {counted(stats.workers, 'worker')}
          <span class="wide">
            {' '}
            · {counted(sum('active'), 'job')} active · {sum('waiting')} waiting
          </span>
        </span>
      )}
    </p>
  );
}

function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(() => localStorage.getItem('theme'));
  const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  useEffect(() => {
    if (!chosen) return;
    document.documentElement.dataset.theme = chosen;
    localStorage.setItem('theme', chosen);
  }, [chosen]);
  return (
    <button
      class="quiet"
      aria-label={dark ? 'Light theme' : 'Dark theme'}
      onClick={() => setChosen(dark ? 'light' : 'dark')}
    >
      {dark ? <Sun /> : <Moon />}
    </button>
  );
}
