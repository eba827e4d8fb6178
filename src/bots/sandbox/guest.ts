/**
 * Runs inside QuickJS before the script, and gives the function through which the host drives it. Only JSON
 * text crosses: `look` answers at once, and actions queue up until the host asks for the `next`.
 */
export const GUEST = `(look) => {
  const { parse, stringify } = JSON;
  const queue = [];
  const printed = [];
  let ending;

  const unwrap = ({ value, error }) => {
    if (error !== undefined) throw new TypeError(error);
    return value;
  };
  const looking = (group) => (method) => (...args) => unwrap(parse(look(stringify({ group, method, args }))));
  const acting = (method) => (...args) =>
    new Promise((resolve) => queue.push({ action: { method, args }, resolve })).then(unwrap);
  const methods = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));
  const describe = (error) => {
    // With no room left for an error object, QuickJS throws null.
    if (error === null) return 'out of memory';
    const line = /skill\\.js:(\\d+)/.exec(error?.stack);
    return String(error).slice(0, 300) + (line ? ' at line ' + line[1] : '');
  };
  const log = (...values) => {
    const line = values.map((value) => (typeof value === 'string' ? value : stringify(value))).join(' ');
    if (printed.push(line.slice(0, 100)) > 4) printed.shift();
  };
  globalThis.console = { log, info: log, warn: log, error: log };

  const commands = {
    async start({ name, order, looks, rules, actions }) {
      const body = {
        name,
        rules: methods(rules, looking('rules')),
        ...methods(looks, looking('looks')),
        ...methods(actions, acting),
      };
      try {
        if (typeof run !== 'function') throw new TypeError('there is no function called run');
        const result = await run(body, order);
        ending = { failure: result?.ok === false ? String(result.detail ?? 'it gave up').slice(0, 200) : undefined };
      } catch (error) {
        ending = { error: describe(error) };
      }
    },
    resume: (result) => queue.shift().resolve(result),
    next: () => stringify({ action: queue[0]?.action, ending, printed }),
  };
  return (command, data) => commands[command](parse(data));
}`;
