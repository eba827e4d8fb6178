import type { EventOf } from '../domain/event.js';

const DEFAULT_PORT = '25565';
const THIS_MACHINE = new Set(['localhost', '127.0.0.1', '::1', '0.0.0.0']);

/** One spelling for all the ways to write an address. The port may be left out, and an IPv6 host bracketed. */
export function addressName(address: string): string {
  const [, typed = '', port = DEFAULT_PORT] = /^\[?(.*?)\]?(?::(\d+))?$/s.exec(address.trim()) ?? [];
  const host = typed.toLowerCase().replace(/\.$/, '');
  return `${THIS_MACHINE.has(host) ? 'localhost' : host}:${port}`;
}

/** The name under which a run's server is stored: its address, or a practice world's name and seed. */
export function serverName({ server, seed }: Pick<EventOf<'run-started'>, 'server' | 'seed'>): string {
  return seed === null ? addressName(server) : `${server} seed ${seed}`;
}

export function isAddress(name: string): boolean {
  return /:\d+$/.test(name);
}
