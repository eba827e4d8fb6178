import { Flag, Pause, Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Completion } from '../../../goals/completion.js';
import { messageOf, request } from '../data/server.js';
import { useShown } from './run-context.js';
import { Button, ItemIcon } from './small.js';

/** What the text may be the start of. Those of the last keystroke stay up until the answer comes. */
function useCompletions(text: string): Completion[] {
  const [found, setFound] = useState<Completion[]>([]);
  useEffect(() => {
    if (!text) return setFound([]);
    let show = setFound;
    void request<Completion[]>(`completions?text=${encodeURIComponent(text)}`)
      .catch(() => [])
      .then((completions) => show(completions));
    return () => {
      show = () => {};
    };
  }, [text]);
  return text ? found : [];
}

interface GoalBoxProps {
  readonly error: string;
  readonly setError: (sentence: string) => void;
}

export function GoalBox({ error, setError }: GoalBoxProps): JSX.Element {
  const { open: goals, paused } = useShown().run.whole;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const [sending, setSending] = useState(false);
  const options = useCompletions(open ? text : '');

  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.target === input.current) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  const change = (value: string, suggest: boolean): void => {
    setText(value);
    setOpen(suggest);
    setActive(-1);
    setError('');
  };
  const fail = (cause: unknown): void => setError(messageOf(cause));
  const submit = (event: Event): void => {
    event.preventDefault();
    if (sending) return;
    setOpen(false);
    setSending(true);
    void request('goals', { goal: text })
      .then(() => change('', false), fail)
      .finally(() => setSending(false));
  };
  const steer = (event: KeyboardEvent): void => {
    const chosen = options[active];
    if (event.key === 'Escape') change(text, false);
    else if (options.length === 0) return;
    else if (event.key === 'ArrowDown') setActive((active + 1) % options.length);
    else if (event.key === 'ArrowUp') setActive((active < 1 ? options.length : active) - 1);
    else if (chosen && (event.key === 'Enter' || event.key === 'Tab')) change(chosen.text, false);
    else return;
    event.preventDefault();
  };

  return (
    <form class="goal-box" onSubmit={submit}>
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label="Goal"
        aria-autocomplete="list"
        aria-controls="completions"
        aria-expanded={options.length > 0}
        aria-activedescendant={options[active] && `completion-${active}`}
        aria-keyshortcuts="/"
        placeholder="e.g. build cottage"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        required
        value={text}
        onInput={(event) => change(event.currentTarget.value, true)}
        onKeyDown={steer}
        onBlur={() => setOpen(false)}
      />
      {/* No stop for the Tab key, since Enter in the box does the same. */}
      <button type="submit" tabIndex={-1}>
        Add goal
      </button>
      <Button
        class={paused ? '' : 'outline secondary'}
        label={paused ? 'Resume the crew' : 'Pause the crew'}
        onClick={() => void request(paused ? 'resume' : 'pause', {}).catch(fail)}
      >
        {paused ? <Play /> : <Pause />}
      </Button>
      <Button
        class="outline secondary"
        label="Stop"
        off={goals.every((goal) => goal.cancelled)}
        onClick={() => void request('stop', {}).catch(fail)}
      >
        <Square /> <span class="wide">Stop</span>
      </Button>
      <ul
        id="completions"
        role="listbox"
        aria-label="Completions"
        class="popup"
        hidden={options.length === 0}
      >
        {options.map((option, index) => (
          <li
            key={option.text}
            id={`completion-${index}`}
            role="option"
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault();
              change(option.text, false);
            }}
          >
            {option.item ? <ItemIcon item={option.item} /> : <Flag class="icon" />} {option.name}
          </li>
        ))}
      </ul>
      {error && (
        <p role="alert" class="problem">
          {error}
        </p>
      )}
    </form>
  );
}
