import { WsAdapter } from '@nestjs/platform-ws';
import type { WebSocketServer } from 'ws';

/**
 * Binds nothing to each socket: `SocketGateway` does. The stock adapter would parse every frame a
 * second time, log a client's bad frame as our error, and keep kilobytes of observables a socket.
 */
export class SocketAdapter extends WsAdapter {
  override bindMessageHandlers(): void {
    return undefined;
  }

  override bindClientDisconnect(): void {
    return undefined;
  }

  override bindErrorHandler(server: WebSocketServer): WebSocketServer {
    return server.on('error', (error) => this.logger.error(error));
  }
}
