import type { ComponentChildren, JSX } from 'preact';

export interface Tab {
  readonly id: string;
  readonly label: ComponentChildren;
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly Tab[];
  readonly current: string;
  readonly pick: (id: string) => void;
}

/** One stop for the Tab key; the arrow keys, Home and End move within it. */
export function Tabs({ label, tabs, current, pick }: TabsProps): JSX.Element {
  const move = (event: KeyboardEvent, from: number): void => {
    const steps: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: (from + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const tab = tabs.at(steps[event.key] ?? tabs.length);
    if (!tab || event.altKey) return;
    event.preventDefault();
    pick(tab.id);
    document.getElementById(`tab-${tab.id}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          id={`tab-${tab.id}`}
          role="tab"
          aria-selected={tab.id === current}
          tabIndex={tab.id === current ? 0 : -1}
          onClick={() => pick(tab.id)}
          onKeyDown={(event) => move(event, index)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
