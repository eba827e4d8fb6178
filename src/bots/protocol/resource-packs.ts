import type { Bot } from 'mineflayer';

const [LOADED, ACCEPTED, DOWNLOADED] = [0, 3, 4];

/**
 * Answers every resource pack as a client that has loaded it does, and fetches nothing. Mineflayer's own plugin
 * answers only during login, and with a zero UUID, so the server waits for ever (mineflayer issue 4043, PR 4104).
 */
export function resourcePacks({ _client: client }: Bot): void {
  const answer = (results: readonly number[], uuid?: string): void => {
    for (const result of results) client.write('resource_pack_receive', { uuid, result });
  };
  client.on('resource_pack_send', () => answer([ACCEPTED, LOADED]));
  client.on('add_resource_pack', ({ uuid }: { uuid: string }) =>
    answer([ACCEPTED, DOWNLOADED, LOADED], uuid),
  );
}
