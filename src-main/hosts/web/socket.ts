import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { SocketMessage } from '#shared/transport.ts';
import type { Workspace } from '#main/api/workspace.ts';
import { answer, callSchema, type Audience } from '../audiences.ts';

const questionSchema = z.object({ id: z.int(), call: callSchema });

/** Answers what one window asks over its socket, and tells it of every change. */
export function attend(socket: WebSocket, workspace: Workspace, audience: Audience): void {
  const tell = (message: SocketMessage): void => socket.send(JSON.stringify(message));

  async function reply(text: string): Promise<void> {
    const { id, call } = questionSchema.parse(JSON.parse(text));
    tell({ id, reply: await answer(workspace, audience, call) });
  }

  socket
    .on('message', (data: Buffer) => void reply(data.toString()).catch(() => socket.terminate()))
    .on('error', () => socket.terminate())
    .on(
      'close',
      workspace.listen((change) => tell({ change })),
    );
}
