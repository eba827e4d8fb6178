import type { Client } from 'minecraft-protocol';

/** Has `amend` see each packet of this name before it is sent. It may change the packet, or send another first. */
export function beforeSending<Packet>(client: Client, name: string, amend: (packet: Packet) => void): void {
  const write = client.write.bind(client);
  client.write = (sent, packet): void => {
    if (sent === name) amend(packet as Packet);
    write(sent, packet);
  };
}
