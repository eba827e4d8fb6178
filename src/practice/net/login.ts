import { createHash } from 'node:crypto';
import { gameData, registries } from '../game-data.js';
import { PRACTICE_VERSION } from '../world/world.js';
import type { Connection } from './connection.js';

export const MAX_PLAYERS = 100;

export interface Lobby {
  readonly motd: string;
  online(): number;
  admit(name: string): void;
}

/** The UUID that an offline-mode server gives a name: version 3, of `OfflinePlayer:<name>`. */
export function offlineUuid(name: string): string {
  const bytes = createHash('md5').update(`OfflinePlayer:${name}`).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x30, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString('hex').replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Answers a status request, or takes the client through login and configuration up to `lobby.admit`. */
export function greet(connection: Connection, lobby: Lobby): void {
  const protocol = gameData.version.version;
  let name: string | undefined;
  connection.onPacket = (packet) => {
    switch (`${connection.phase} ${packet.name}`) {
      case 'handshaking set_protocol': {
        const { nextState, protocolVersion } = packet.params as {
          nextState: number;
          protocolVersion: number;
        };
        connection.phase = nextState === 1 ? 'status' : 'login';
        if (nextState !== 1 && protocolVersion !== protocol) {
          connection.kick(`Incompatible client! Please use ${PRACTICE_VERSION}`);
        }
        return;
      }
      case 'status ping_start':
        return connection.send('server_info', {
          response: JSON.stringify({
            version: { name: PRACTICE_VERSION, protocol },
            players: { max: MAX_PLAYERS, online: lobby.online() },
            description: { text: lobby.motd },
          }),
        });
      case 'status ping':
        return connection.send('ping', packet.params as object);
      case 'login login_start':
        name = (packet.params as { username: string }).username;
        if (!/^[!-~]{1,16}$/.test(name)) return connection.kick('Invalid characters in username');
        if (lobby.online() >= MAX_PLAYERS) return connection.kick('The server is full!');
        return connection.send('success', { uuid: offlineUuid(name), username: name, properties: [] });
      case 'login login_acknowledged':
        connection.phase = 'configuration';
        for (const registry of Object.values(registries)) connection.send('registry_data', registry);
        return connection.send('finish_configuration', {});
      case 'configuration finish_configuration':
        if (name === undefined) throw new Error('no name was given');
        connection.phase = 'play';
        return lobby.admit(name);
      default:
        if (connection.phase !== 'configuration') throw new Error(`unexpected ${packet.name}`);
    }
  };
}
