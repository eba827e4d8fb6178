import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { choose, type Choices } from '../data/route.js';
import { passes } from '../fold/filter.js';
import { titleOf } from '../fold/wording.js';
import { BuildPanel } from './build-panel.js';
import { ConductList, useFindings } from './conduct-list.js';
import { Discussion } from './discussion.js';
import { EventList } from './event-list.js';
import { ModelCalls } from './model-calls.js';
import { useShown } from './run-context.js';
import { Tabs } from './tabs.js';
import { TaskGraph } from './task-graph.js';

const PANELS = [
  { id: 'discussion', name: 'Discussion', Panel: Discussion },
  { id: 'tasks', name: 'Tasks', Panel: TaskGraph },
  { id: 'build', name: 'Build', Panel: BuildPanel },
  { id: 'conduct', name: 'Conduct', Panel: ConductList },
  { id: 'model', name: 'Model', Panel: ModelCalls },
  { id: 'events', name: 'Events', Panel: EventList },
] as const;

/** The panels that explain a run, under shared filters. */
export function Inspector(): JSX.Element {
  const { run, state, choices } = useShown();
  const panels = PANELS.filter((panel) => panel.id !== 'build' || run.whole.types.has('build-planned'));
  const { id, Panel } = panels.find((panel) => panel.id === choices.tab) ?? PANELS[0];
  const counts: Record<string, number> = {
    conduct: useFindings().length,
    model: state.calls.filter((call) => call.type === 'model-call' && passes(choices, call)).length,
  };
  const tabs = panels.map((panel) => ({
    id: panel.id,
    label: (
      <>
        {panel.name} {!!counts[panel.id] && <span class="count">{counts[panel.id]}</span>}
      </>
    ),
  }));
  return (
    <section class="card inspector" aria-label="Details">
      <header>
        <Tabs label="Details" tabs={tabs} current={id} pick={(tab) => choose({ tab, kind: undefined })} />
      </header>
      <Filters panel={id} />
      <div role="tabpanel" tabIndex={-1} aria-labelledby={`tab-${id}`}>
        <Panel key={[choices.bot, choices.goal, choices.round, choices.kind].join()} />
      </div>
    </section>
  );
}

function Filters({ panel }: { panel: string }): JSX.Element {
  const { run, choices } = useShown();
  const goals = [...run.whole.goals.values()];
  const rounds =
    run.whole.goals.get(choices.goal ?? '')?.rounds ??
    goals.reduce((most, goal) => Math.max(most, goal.rounds), 0);
  const findings = run.findings.value;
  const kinds = useMemo(() => {
    if (panel === 'conduct') return [...new Set(findings?.flatMap(({ category, kind }) => [category, kind]))];
    return panel === 'events' ? [...run.whole.types].toSorted() : undefined;
  }, [panel, findings, run.whole.types.size]);
  return (
    <div class="filters" role="group" aria-label="Filters">
      <Choice name="bot" options={[...run.whole.bots.keys()].map((name) => [name, name])} />
      <Choice
        name="goal"
        options={goals.map(({ spec }, index) => [spec.id, `Goal ${index + 1}: ${titleOf(spec)}`])}
      />
      <Choice
        name="round"
        options={Array.from({ length: rounds }, (_, index) => [`${index + 1}`, `Round ${index + 1}`])}
      />
      {kinds && <Choice name="kind" options={kinds.map((kind) => [kind, kind])} />}
    </div>
  );
}

function Choice({
  name,
  options,
}: {
  name: keyof Choices;
  options: (readonly [value: string, label: string])[];
}): JSX.Element {
  const chosen = useShown().choices[name] ?? '';
  return (
    <select
      class={chosen && 'set'}
      aria-label={`Filter by ${name}`}
      value={chosen}
      onChange={(event) =>
        choose({
          ...(name === 'goal' && { round: undefined }),
          finding: undefined,
          [name]: event.currentTarget.value,
        })
      }
    >
      <option value="">All {name}s</option>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
