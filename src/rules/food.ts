import { type Game, tablesOf } from './game-data.js';

/** Foods have not changed since, and minecraft-data inflates saturation in several later releases. */
const RELIABLE_VERSION = '1.20.1';

export function foodsOf(game: Game): Map<string, { points: number; saturation: number }> {
  const foods = tablesOf(RELIABLE_VERSION).foods.filter(({ name }) => game.items.has(name));
  return new Map(foods.map(({ name, foodPoints, saturation }) => [name, { points: foodPoints, saturation }]));
}
