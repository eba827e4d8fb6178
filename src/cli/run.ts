import type { Command } from 'commander';
import { blueprintsOf, botSettings, type Config } from '../config/config.js';
import type { Crew } from '../app/crew.js';
import { describeStock, listed, spoken } from '../domain/stock.js';
import { printJson, say } from './output.js';
import { addSettings, ALL_GROUPS, configOf } from './settings.js';

export function registerRun(program: Command): void {
  const command = program
    .command('run')
    .description('work on one goal, then exit; the crew keeps the items')
    .argument('<goal...>', 'such as "2 paper and a book", or auto to let the crew choose until --timeout');
  addSettings(command, ALL_GROUPS).action(async (words: string[]) => {
    const { withoutPath } = await import('../blueprints/library.js');
    const { order: text, folder } = withoutPath(words.join(' '));
    const config = { ...(await configOf(command)), ...(folder && { blueprints: folder }) };
    const { isAuto } = await import('../crew/auto-goals.js');
    if (!isAuto(text)) await checkGoal(text, config);
    const { announceReady, withCrew } = await import('./with-crew.js');
    await withCrew(config, {}, async (crew, interrupted) => {
      announceReady(crew, config);
      if (isAuto(text)) return runAuto(crew, interrupted);
      const goal = await crew.submit(text);
      void interrupted.then(() => crew.stop());
      const result = await crew.result(goal.id);
      await crew.tidied();
      for (const [bot, stock] of Object.entries(result.inventories))
        say(`${bot} holds ${describeStock(stock)}`);
      say(`Journal: ${result.journal}`);
      printJson(result);
      process.exitCode = result.status === 'met' ? 0 : 1;
    });
  });
}

async function runAuto(crew: Crew, interrupted: Promise<void>): Promise<void> {
  void interrupted.then(() => crew.stop());
  const report = await crew.auto();
  const items = Object.keys(report.items);
  say(
    `${report.reason} The crew has had ${items.length} different items: ${listed(items.map(spoken)) || 'none'}.`,
  );
  say(`Journal: ${crew.journal.path}`);
  printJson({ ...report, journal: crew.journal.path });
  process.exitCode = report.goals.met > 0 ? 0 : 1;
}

/** Refuses bad text before anything connects. The crew reads it again, by the rules of the server that it finds. */
async function checkGoal(text: string, config: Config): Promise<void> {
  const { offlineScene, readOrder } = await import('../goals/read-order.js');
  const { builtInKinds } = await import('../goals/kinds.js');
  const { UnreadError } = await import('../goals/words.js');
  const { chosenRules } = await import('./chosen-rules.js');
  const { NEWEST_VERSION, OLDEST_VERSION } = await import('../rules/rules-for.js');
  // A server of unknown version may have items that the practice server's lacks.
  const others = config.world || config.mcVersion ? [] : [NEWEST_VERSION, OLDEST_VERSION];
  const canInterpret = config.names.some((name) => botSettings(config, name).mind === 'llm');
  let refusal: unknown;
  for (const version of [config.mcVersion, ...others]) {
    try {
      return void readOrder(
        text,
        offlineScene(chosenRules(version), config.names, builtInKinds(blueprintsOf(config))),
      );
    } catch (error) {
      if (!(error instanceof UnreadError)) throw error;
      refusal ??= error;
    }
  }
  if (!canInterpret) throw refusal;
}
