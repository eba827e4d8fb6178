import type { Area } from '../domain/conduct.js';
import { InputError } from '../domain/errors.js';
import { describePosition, distance } from '../domain/position.js';
import { requireNoMore, takePosition } from '../goals/words.js';
import type { Marked } from '../store/areas.js';
import { sentences, type Call, type Command, type Desk } from './desk.js';

const MAX_RADIUS = 512;
const ALLOWED_RADIUS = 16;
const MAX_AREAS = 64;
/** Further than a base reaches, so probably a slip. */
const WIDE_RADIUS = 64;

function describeArea({ centre, radius }: Area): string {
  return `within ${radius} blocks of ${describePosition(centre)}`;
}

function describeMarked(marked: Marked): string {
  return marked.kind === 'home'
    ? `home at ${describePosition(marked.at)}`
    : `${marked.kind} ${describeArea(marked.area)}`;
}

/** Reads all of `[RADIUS] [at X Y Z]`. */
async function readArea(
  { orders, areas }: Desk,
  { words, player }: Call,
  command: string,
  usual?: number,
): Promise<Area> {
  const { position, rest } = takePosition(words, 'at');
  const size = rest.replaceAll(/\b(radius|blocks?|here|this|area|place)\b/g, '').trim();
  const radius = size === '' && usual ? usual : Number(size);
  if (!Number.isInteger(radius) || radius < 1 || radius > MAX_RADIUS)
    throw new InputError(`Give a radius from 1 to ${MAX_RADIUS}, like this: !${command} 16`);
  if (areas.list().length >= MAX_AREAS)
    throw new InputError(
      `${MAX_AREAS} areas are marked already, which is the limit. See !areas, and !forget one.`,
    );
  return { centre: position ?? (await orders.scene(player)).here(), radius };
}

/** Has the bots look again, since what is theirs to use has changed, and the open goals think again. */
async function reconsider({ coordinator }: Desk): Promise<void> {
  const { roster } = coordinator.deps;
  await roster.survey(roster.online().map(({ name }) => name));
  for (const run of coordinator.running()) run.stir();
}

export const protect: Command = async (desk, call) => {
  const area = await readArea(desk, call, 'protect');
  desk.coordinator.deps.record({ type: 'area-protected', actor: call.player, area });
  const number = desk.areas.add({ kind: 'protected', area });
  await reconsider(desk);
  return sentences(
    `We will leave everything ${describeArea(area)} alone.`,
    area.radius > WIDE_RADIUS && `That leaves us little to gather: !forget ${number} undoes it.`,
  );
};

export const allow: Command = async (desk, call) => {
  const area = await readArea(desk, call, 'allow', ALLOWED_RADIUS);
  desk.areas.add({ kind: 'allowed', area });
  await reconsider(desk);
  const isProtected = desk.areas.policy.protect.some(
    ({ centre, radius }) => radius <= area.radius && distance(centre, area.centre) <= radius,
  );
  return sentences(
    `We may use the chests, ovens, fields and pens ${describeArea(area)}.`,
    isProtected && 'This spot is also protected, which counts for more: see !areas.',
  );
};

export const sethome: Command = async ({ areas, orders }, { words, player }) => {
  const { position, rest } = takePosition(words.replace(/^(?:at |here$)/, ''));
  requireNoMore(rest, '!sethome, or !sethome at 12 64 -3');
  const at = position ?? (await orders.scene(player)).here();
  areas.add({ kind: 'home', at });
  return `Our home is at ${describePosition(at)}.`;
};

export const areas: Command = (desk) => {
  const marked = desk.areas.list().map((each, index) => `(${index + 1}) ${describeMarked(each)}`);
  const { protect: fixed, allow: allowed } = desk.areas.fixed;
  const others = fixed.length + allowed.length;
  return sentences(
    marked.length > 0
      ? `${marked.join('; ')}. Say !forget N to remove one.`
      : 'No area is marked. Say !allow, !protect RADIUS or !sethome where you stand.',
    others > 0 && `The settings have ${others} more.`,
  );
};

export const forget: Command = async (desk, { words }) => {
  const list = desk.areas.list();
  const number = /^(?:area )?[#(]?(\d+)\)?$/.exec(words)?.[1];
  const marked = words === 'home' ? list.find(({ kind }) => kind === 'home') : list[Number(number) - 1];
  if (!marked) throw new InputError('Give the number of an area, as !areas lists them: !forget 1');
  desk.areas.forget(marked);
  await reconsider(desk);
  return `Forgotten: ${describeMarked(marked)}.`;
};
