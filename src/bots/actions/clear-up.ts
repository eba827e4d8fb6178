import type { SessionContext } from '../bot-session.js';
import { leaveSites } from '../building/work.js';
import { treeAt } from '../sight/blocks.js';
import { offset } from '../terrain/cell.js';
import { collect } from './collect.js';
import { dig, tidy } from './dig.js';
import { place } from './place.js';
import { putBack } from './put-back.js';
import { clearingTool } from './tools.js';

/** More than this would keep a bot that was told to stop at work for too long. */
const FELLING_TICKS = 100;

/** Finishes what a task that is called off would leave behind: a half-felled tree, bare plots and scaffolding. */
export async function clearUp(context: SessionContext): Promise<void> {
  const { memory, terrain } = context;
  await leaveSites(context);
  await putBack(context);
  await finishTree(context);
  const bare = memory.reaped.splice(0).filter(({ plot }) => terrain.kindOf(plot).name === 'air');
  if (bare.length > 0) await collect(context);
  for (const { seed, plot } of bare) await place(context, seed, plot);
  await tidy(context);
}

async function finishTree(context: SessionContext): Promise<void> {
  const { memory, terrain, rules } = context;
  if (!memory.felling) return;
  const cut = terrain.kindOf(memory.felling).log ? memory.felling : offset(memory.felling, 0, 1, 0);
  const { name } = terrain.kindOf(cut);
  const logs = treeAt(context, cut);
  const isWhole = terrain.kindOf(offset(logs[0] ?? cut, 0, -1, 0)).floor;
  if (isWhole || logs.length * rules.digTicks(name, clearingTool(context, name)) > FELLING_TICKS) return;
  for (const log of logs) await dig(context, log);
  await collect(context, [name]);
}
