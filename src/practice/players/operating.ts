import type { Position } from '../../domain/position.js';
import type { BlockProperties } from '../../rules/rule-book.js';
import { setBlock } from '../blocks/changes.js';
import { changed, isBlock, stateOf } from '../blocks/states.js';
import type { Player } from './player.js';

/** What a click does to a block's setting. There is no redstone, so nothing follows from it. */
const SETTINGS: Readonly<Record<string, (now: BlockProperties) => BlockProperties>> = {
  lever: ({ powered }) => ({ powered: !powered }),
  repeater: ({ delay }) => ({ delay: (Number(delay) % 4) + 1 }),
  comparator: ({ mode }) => ({ mode: mode === 'compare' ? 'subtract' : 'compare' }),
  daylight_detector: ({ inverted }) => ({ inverted: !inverted }),
  note_block: ({ note }) => ({ note: (Number(note) + 1) % 25 }),
};

/** In vanilla these open a window or work, so a click on them places nothing. */
const TAKES_THE_CLICK =
  /(anvil|_button|_sign|shulker_box|_bed|chest)$|^(loom|stonecutter|grindstone|hopper|dispenser|dropper|crafter|brewing_stand|beacon|(enchanting|cartography|smithing)_table)$/;

/** Turns a setting or fills a pot. False when a click does nothing to the block. */
export function operate(player: Player, position: Position): boolean {
  const { game } = player;
  const state = game.terrain.get(position);
  const potted = `potted_${player.inventory.held(0)?.item}`;
  const turn = SETTINGS[state.name];
  if (turn) setBlock(game, position, changed(state, turn(state.properties)));
  else if (state.name === 'flower_pot' && isBlock(potted)) {
    setBlock(game, position, stateOf(potted));
    player.spend(0);
  } else return TAKES_THE_CLICK.test(state.name);
  return true;
}
