import path from 'node:path';
import { viewOf } from '../bots/view-feed.js';
import { startWorker } from '../bots/worker.js';
import type { Clock } from '../domain/clock.js';
import type { GuardPolicy } from '../domain/conduct.js';
import type { Report } from '../domain/link.js';
import type { Skill } from '../domain/skill.js';
import { connectWorker, type QueueAddress } from '../queue/index.js';
import { serveViews } from '../queue/view-channel.js';
import type { Config } from './config.js';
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
    const worker = await startWorker({
      ...rest,
      names: config.names,
      crew: config.names,
      server: {
        ...server,
        version: config.mcVersion,
        auth: config.auth,
        tokenFolder: path.join(config.data, 'accounts'),
      },
      chatPattern: config.chatPattern === undefined ? undefined : new RegExp(config.chatPattern),
      link: {
        host: (bot) => link.host(bot),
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
