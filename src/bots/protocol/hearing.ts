import type { Bot } from 'mineflayer';
import loadChat, { type ChatMessage } from 'prismarine-chat';
import { readFormatted, type Heard } from '../chat/pattern.js';

/** minecraft-protocol's `playerChat` and `systemChat` events. Components are JSON. */
interface ChatEvent {
  readonly sender?: string;
  readonly senderName?: string;
  readonly plainMessage?: string;
  readonly formattedMessage?: string;
  /** From 1.19: an entry of the server's registry of chat types. */
  readonly type?: number | { readonly chatType?: number };
  /** 0 for a player's chat before 1.19, 1 for a system line, 2 for the action bar. */
  readonly positionId?: number;
}

interface Component {
  readonly translate?: string;
  readonly insertion?: string;
  readonly with?: readonly (Component | string)[];
}

const WHISPER_TYPE = /msg_command(_incoming)?$/;
const COMMAND_TYPE = /say_command|emote_command|team_msg_command|_outgoing|system|game_info|tellraw/;
/** Servers other than Mojang's write this layout as plain text, and mark it as a player's chat. */
const VANILLA_LAYOUT = /<(\.?\w+)> (.*)/;

/** Calls `listener` with what players say, each line under the name that the server gives for it. */
export function hear(bot: Bot, pattern: RegExp | undefined, listener: (heard: Heard) => void): void {
  const messages = (loadChat as unknown as (registry: Bot['registry']) => typeof ChatMessage)(bot.registry);
  const plain = (component: Component | string): string => new messages(component as string).toString();
  const parse = (json = '""'): Component | string => messages.fromNotch(json).json as Component | string;
  const nameOf = (uuid?: string): string | undefined =>
    Object.values(bot.players).find((player) => player.uuid === uuid)?.username;

  /** A shown name carries team decorations, but what a click on it inserts is the name alone. */
  function playerIn(component: Component | string): string | undefined {
    const name = (typeof component === 'object' && component.insertion) || plain(component);
    return Object.hasOwn(bot.players, name) ? name : undefined;
  }

  function readTyped({ type, sender, senderName, plainMessage, formattedMessage }: ChatEvent): Heard | null {
    const { chatFormattingById } = bot.registry as { chatFormattingById?: Record<number, { name: string }> };
    const kind = chatFormattingById?.[(typeof type === 'object' ? type.chatType : type) ?? -1]?.name ?? '';
    if (COMMAND_TYPE.test(kind)) return null;
    // A whisper from a client that signs nothing comes without a UUID.
    const from = sender === undefined ? playerIn(parse(senderName)) : nameOf(sender);
    const text = plainMessage ?? plain(parse(formattedMessage));
    return from ? { from, text, whisper: WHISPER_TYPE.test(kind) } : null;
  }

  function readUntyped({ formattedMessage, sender, positionId }: ChatEvent): Heard | null {
    if (positionId === 2) return null;
    const message = parse(formattedMessage);
    const { translate, with: [speaker, said] = [] } =
      typeof message === 'object' ? message : ({} as Component);
    const whisper = translate === 'commands.message.display.incoming';
    if ((whisper || translate === 'chat.type.text') && speaker && said !== undefined) {
      const from = nameOf(sender) ?? playerIn(speaker);
      return from ? { from, text: plain(said), whisper } : null;
    }
    // Every other translated line is the game's own, though it may quote a player, as feedback does.
    if (translate !== undefined && !translate.includes('%')) return null;
    const layouts = [pattern ?? [], positionId === 0 ? VANILLA_LAYOUT : []].flat();
    const online = Object.keys(bot.players);
    const heard = layouts.map((layout) => readFormatted(plain(message), layout, online)).find(Boolean);
    return heard ? { ...heard, from: nameOf(sender) ?? heard.from } : null;
  }

  function onChat(event: ChatEvent): void {
    const heard = event.type === undefined ? readUntyped(event) : readTyped(event);
    if (heard) listener(heard);
  }

  bot._client.on('playerChat', onChat as () => void).on('systemChat', onChat as () => void);
}
