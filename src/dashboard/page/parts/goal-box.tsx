import { Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { spoken } from '../../../domain/stock.js';
import { messageOf, request, useAnswer } from '../data/server.js';
import { completions } from '../fold/completion.js';
import { Button, ItemIcon } from './small.js';

export function GoalBox({ busy }: { busy: boolean }): JSX.Element {
  const items = useAnswer<string[]>('items').value ?? [];
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const [error, setError] = useState('');
  const [sending, setSending] = useState(false);
  const options = open ? completions(text, items) : [];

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
        placeholder="e.g. 2 paper and a book"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        required
        value={text}
        onInput={(event) => change(event.currentTarget.value, true)}
        onKeyDown={steer}
        onBlur={() => setOpen(false)}
      />
      <button type="submit">Add goal</button>
      <Button class="outline secondary" off={!busy} onClick={() => void request('stop', {}).catch(fail)}>
        <Square /> Stop
      </Button>
      <ul id="completions" role="listbox" aria-label="Items" class="popup" hidden={options.length === 0}>
        {options.map((option, index) => (
          <li
            key={option.item}
            id={`completion-${index}`}
            role="option"
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault();
              change(option.text, false);
            }}
          >
            <ItemIcon item={option.item} /> {spoken(option.item)}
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
