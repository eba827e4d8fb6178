import { chmod, mkdir } from 'node:fs/promises';
import type { Client } from 'minecraft-protocol';

/** prismarine-auth keeps one cache for each step of the sign-in: Microsoft, Xbox and Minecraft. */
type Authflow = Record<'msa' | 'xbl' | 'mca', { readonly cache: { reset(): Promise<unknown> } }>;

/** The folder may be there already, and the tokens in it are written readable by all. */
export async function makePrivate(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
}

/**
 * What is wrong with the account that was signed in for the bot `name`, if anything. Its tokens are then forgotten,
 * or every later start would use them without asking.
 */
export async function rejectWrongAccount(
  client: Client,
  name: string,
  owners: readonly string[],
): Promise<string | null> {
  const player = client.username;
  if (player === name) return null;
  const { msa, xbl, mca } = (client as Client & { authflow: Authflow }).authflow;
  await Promise.all([msa, xbl, mca].map(({ cache }) => cache.reset()));
  const problem = owners.some((owner) => owner.toLowerCase() === player.toLowerCase())
    ? `The account signed in for ${name} is ${player}'s own, and joining with it would throw ${player} out. Each bot needs its own.`
    : `The account signed in for ${name} plays as ${player}: give that name in --names.`;
  return `${problem} To use another account, start again, and enter the new code in a private browser window.`;
}
