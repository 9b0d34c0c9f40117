import { EVERYTHING, type Change, type Reply } from '#shared/protocol.ts';
import type { SocketMessage } from '#shared/transport.ts';
import { NO_ANSWER } from './calls.ts';
import type { Host } from './host.ts';

const RETRY_MILLISECONDS = 500;

/** The page's standing connection to the web host. */
export function openSocket(): Pick<Host, 'ask' | 'onChange'> {
  const listeners: ((change: Change) => void)[] = [];
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  let connecting = connect();

  function announce(change: Change): void {
    for (const listener of listeners) listener(change);
  }

  function receive(message: SocketMessage): void {
    if ('change' in message) return announce(message.change);
    waiting.get(message.id)?.(message.reply);
    waiting.delete(message.id);
  }

  /** After a sleep or a restart, anything may have changed. */
  async function reconnect(): Promise<void> {
    if (await (connecting = connect())) announce({ tables: [EVERYTHING] });
  }

  /** Null if the host is not there. */
  function connect(): Promise<WebSocket | null> {
    const socket = new WebSocket('socket');
    socket.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as SocketMessage);
    return new Promise((resolve) => {
      socket.onopen = () => resolve(socket);
      socket.onclose = () => {
        resolve(null);
        for (const id of waiting.keys()) receive({ id, reply: NO_ANSWER });
        setTimeout(() => void reconnect(), RETRY_MILLISECONDS);
      };
    });
  }

  return {
    onChange: (listener) => void listeners.push(listener),
    async ask(call) {
      const socket = await connecting;
      if (socket?.readyState !== WebSocket.OPEN) return NO_ANSWER;
      socket.send(JSON.stringify({ id: ++lastId, call }));
      return new Promise((resolve) => waiting.set(lastId, resolve));
    },
  };
}
