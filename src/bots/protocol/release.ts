import minecraftData from 'minecraft-data';
import { ServiceError } from '../../domain/errors.js';
import { describeUnsupported, NEWEST_VERSION, supportsVersion } from '../../rules/rules-for.js';

/** The release that the bots claim to be when they ask a server for its own. */
export const PING_VERSION = '1.21.4';

const protocolOf = (release: string): number => minecraftData(release).version.version ?? NaN;

/** The release to play, from a server's answer to a ping. Throws a `ServiceError` when there is none. */
export function releaseOf({ name, protocol }: { name: string; protocol: number }): string {
  const named: readonly string[] = name.match(/\d+(\.\d+)+/g) ?? [];
  // With ViaVersion a server answers in the protocol that it was asked in. Its own release needs no translating.
  const [own, ...others] = named;
  if (protocol === protocolOf(PING_VERSION) && own && others.length === 0 && supportsVersion(own)) return own;

  const releases = minecraftData.versions.pc
    .filter(({ version }) => version === protocol)
    .map(({ minecraftVersion }) => minecraftVersion);
  const usable = releases.filter(supportsVersion);
  const release = usable.find((candidate) => named.includes(candidate)) ?? usable[0];
  if (release !== undefined) return release;
  const refusal = describeUnsupported(releases[0] ?? own ?? name);
  throw new ServiceError(
    protocol > protocolOf(NEWEST_VERSION)
      ? `${refusal} To let the bots in, add ViaVersion and ViaBackwards to the server, or run it at ${NEWEST_VERSION}.`
      : refusal,
  );
}
