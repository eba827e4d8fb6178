import type { Command } from 'commander';
import { resolveConfig } from '../config/config.js';
import { describeStock, isEmpty, shortfall } from '../domain/stock.js';
import { printJson, say } from './output.js';
import { addSettings, settingsOf } from './settings.js';
import { takeTypedGoals } from './typed-goals.js';

const VISITOR = 'Visitor';
const GOAL = '1 bookshelf';
const BUILDING = 'cottage';
/** At a terminal somebody is watching, so the game runs at its own pace. */
const UNWATCHED_SPEED = 5;

export function registerDemo(program: Command): void {
  const command = program
    .command('demo')
    .description(
      '(default) practice server, three bots and the dashboard; a visitor asks for a bookshelf and a cottage',
    );
  const groups = ['port', 'practice', 'crew', 'minds', 'method', 'guard', 'queue', 'service'];
  addSettings(command, groups).action(async () => {
    const isWatched = process.stdin.isTTY;
    const settings = await settingsOf(command, { world: 'meadow' }, { 'remote-workers': 'off' });
    const owners = settings.owners?.length ? [...settings.owners, VISITOR] : [];
    const chosen = resolveConfig({ speed: isWatched ? 1 : UNWATCHED_SPEED, tidy: true, ...settings, owners });
    const { announceReady, withCrew, withDashboard } = await import('./with-crew.js');
    const { inviteGuest } = await import('../app/demo.js');
    const config = await withDashboard(chosen);
    await withCrew(
      config,
      { asStory: config.chat !== 'full' && config.logFormat === 'text' },
      async (crew, interrupted) => {
        announceReady(crew, config);
        const guest = await inviteGuest(crew, VISITOR);
        const result = await Promise.race([guest.askFor(GOAL), interrupted]);
        if (!result) return;
        say(`${VISITOR} holds ${describeStock(result.received)}.`);
        process.exitCode =
          result.status === 'met' && isEmpty(shortfall(result.goal, result.received)) ? 0 : 1;
        const cottage = await Promise.race([guest.askToBuild(BUILDING), interrupted]);
        say(`To review the run: minecrew log ${crew.journal.id}`);
        printJson({ ...result, cottage: cottage ?? null });
        if (cottage && isWatched) await Promise.race([takeTypedGoals(crew), interrupted]);
      },
    );
  });
}
