import { quoted, suggestion } from '../domain/document.js';
import { InputError } from '../domain/errors.js';

/** Values of the command's flags, by flag name. */
export type Flags = Readonly<Record<string, string>>;

/** One side of a comparison. */
export interface Setup {
  /** `structure=vertical rounds=lockstep`. The size of the crew is reported by itself, and is left out. */
  readonly label: string;
  readonly flags: Flags;
}

/** The three that the AgentVerse paper compares. */
const PAPER_SETUPS: ReadonlyMap<string, Flags> = new Map<string, Flags>([
  ['once', { bots: '1', 'max-rounds': '1' }],
  ['solo', { bots: '1' }],
  ['group', {}],
]);

const MAX_SETUPS = 1000;

/** Every combination of comparisons such as `rounds=rolling,lockstep`. `flagNames` may be compared, and so may `setup`. */
export function setupsOf(comparisons: readonly string[], flagNames: readonly string[]): Setup[] {
  let setups: Setup[] = [{ label: '', flags: {} }];
  for (const comparison of comparisons) {
    const sides = sidesOf(comparison, flagNames);
    if (setups.length * sides.length > MAX_SETUPS) {
      throw new InputError(`--compare gives more than the limit of ${MAX_SETUPS} combinations.`);
    }
    setups = setups.flatMap((setup) => sides.map((side) => combine(setup, side)));
  }
  return setups;
}

function sidesOf(comparison: string, flagNames: readonly string[]): Setup[] {
  const [, typed = '', list = ''] = /^(?:--)?([^=]+)=(.*)$/.exec(comparison) ?? [];
  const name = typed.trim().toLowerCase();
  const values = [...new Set(list.split(',').map((value) => value.trim()))].filter(Boolean);
  if (values.length === 0) {
    throw new InputError(
      `--compare takes a flag and its values, as in bots=1,3,8, not ${quoted(comparison)}.`,
    );
  }
  if (name === 'setup') return values.map((value) => paperSetup(value.toLowerCase()));
  if (!flagNames.includes(name)) {
    throw new InputError(
      `--compare cannot vary ${quoted(name)}${suggestion(name, ['setup', ...flagNames])}.`,
    );
  }
  return values.map((value) => ({
    label: name === 'bots' ? '' : `${name}=${value}`,
    flags: { [name]: value },
  }));
}

function paperSetup(name: string): Setup {
  const flags = PAPER_SETUPS.get(name);
  if (!flags) throw new InputError(`A setup is once, solo or group, not ${quoted(name)}.`);
  return { label: name, flags };
}

function combine(first: Setup, second: Setup): Setup {
  const twice = Object.keys(second.flags).find((name) => name in first.flags);
  if (twice) throw new InputError(`--compare varies ${twice} twice.`);
  return { label: `${first.label} ${second.label}`.trim(), flags: { ...first.flags, ...second.flags } };
}
