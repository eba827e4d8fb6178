import path from 'node:path';
import type { ServerAddress } from '../bots/join.js';
import { scriptSkill } from '../bots/sandbox/script-skill.js';
import { viewOf } from '../bots/view-feed.js';
import { startWorker } from '../bots/worker.js';
import type { Clock } from '../domain/clock.js';
import type { GuardPolicy } from '../domain/conduct.js';
import type { Report } from '../domain/link.js';
import type { Skill } from '../domain/skill.js';
import { connectWorker, type QueueAddress } from '../queue/index.js';
import { serveViews } from '../queue/view-channel.js';
import type { Config } from '../config/config.js';
import { Teardown } from './teardown.js';

export interface BotHosting {
  readonly config: Config;
  readonly redis: QueueAddress;
  readonly server: { readonly host: string; readonly port: number };
  readonly skills: readonly Skill[];
  /** Until the coordinator sends its own. */
  readonly policy: GuardPolicy;
  /** The practice server's, when it runs in this process. */
  readonly clock?: Clock;
  readonly observe?: (report: Report) => void;
}

export function serverAddress({ host, port, mcVersion, auth, data, owners }: Config): ServerAddress {
  return { host, port, version: mcVersion, auth, owners, tokenFolder: path.join(data, 'accounts') };
}

/** Joins the bots that the settings name, and serves their queues and views. Resolves when all are in. */
export function hostBots({
  config,
  redis,
  server,
  observe,
  ...rest
}: BotHosting): Promise<{ close(): Promise<void> }> {
  return Teardown.guard(async (teardown) => {
    const link = teardown.add(await connectWorker(redis));
    // The bots share this list. Those of other workers are added when the coordinator names them.
    const crew = [...config.names];
    const worker = await startWorker({
      ...rest,
      skills: [...rest.skills, scriptSkill(rest.skills)],
      names: config.names,
      crew,
      server: { ...serverAddress(config), ...server },
      chatPattern: config.chatPattern === undefined ? undefined : new RegExp(config.chatPattern),
      link: {
        host: (bot) =>
          link.host({
            name: bot.name,
            run: (job) => bot.run(job),
            heed(notice) {
              if (notice.type === 'policy' && notice.crew) crew.splice(0, Infinity, ...notice.crew);
              bot.heed(notice);
            },
          }),
        close: () => link.close(),
        report(report) {
          observe?.(report);
          link.report(report);
        },
      },
    });
    teardown.add(worker);
    teardown.add(
      await serveViews(
        redis,
        new Map(config.names.map((name) => [name, viewOf(() => worker.botNamed(name))])),
      ),
    );
    return teardown;
  });
}
