import { inboxBroadcasts, socketBroadcasts } from '@coldspot/contracts';
import { Broadcasts, gauge, Loop } from '@coldspot/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { SessionCache } from '../sessions/session-cache';
import type { Connection } from './connection';

const HEARTBEAT_MS = 25_000;
/** Catches a session that expired, or whose end was broadcast while this replica was cut off. */
const SESSION_CHECK_MS = 30_000;

/** This replica's sockets. It keeps them alive, and each for no longer than its session. */
@Injectable()
export class Connections implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly byPeer = new Map<string, Set<Connection>>();
  private readonly sessionChecks = new Loop('Checking sockets', SESSION_CHECK_MS, async () => {
    for (const connection of this.all()) await this.checkSession(connection);
  });
  private heartbeat?: NodeJS.Timeout;

  constructor(
    private readonly sessions: SessionCache,
    private readonly broadcasts: Broadcasts,
  ) {}

  onApplicationBootstrap(): void {
    gauge('sockets_open', 'Open WebSockets', () => this.all().length);
    this.broadcasts.subscribe(socketBroadcasts.callersChanged, ({ userIds }) => {
      for (const connection of userIds.flatMap((id) => this.of(id))) void this.refresh(connection);
    });
    this.broadcasts.subscribe(inboxBroadcasts.inboxChanged, ({ userId }) => {
      for (const each of this.of(userId)) each.send({ type: 'notifications_changed', data: null });
    });
    this.heartbeat = setInterval(() => this.all().forEach((each) => each.beat()), HEARTBEAT_MS);
    this.sessionChecks.start();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.heartbeat);
    for (const connection of this.all()) connection.close('restarting');
    await this.sessionChecks.stop();
  }

  of(who: string): Connection[] {
    return [...(this.byPeer.get(who) ?? [])];
  }

  add(connection: Connection): void {
    const { who } = connection.peer;
    this.byPeer.set(who, (this.byPeer.get(who) ?? new Set<Connection>()).add(connection));
  }

  remove(connection: Connection): void {
    const others = this.byPeer.get(connection.peer.who);
    others?.delete(connection);
    if (others?.size === 0) this.byPeer.delete(connection.peer.who);
  }

  private all(): Connection[] {
    return [...this.byPeer.values()].flatMap((connections) => [...connections]);
  }

  private async refresh(connection: Connection): Promise<void> {
    try {
      await this.checkSession(connection);
      connection.send({ type: 'account_changed', data: null });
    } catch {
      // The session may have just ended, and there is no telling. Reconnecting will settle it.
      connection.close('restarting');
    }
  }

  private async checkSession(connection: Connection): Promise<void> {
    const { peer } = connection;
    if (!peer.tokenHash || !connection.isOpen) return;
    const caller = await this.sessions.callerOf(peer.tokenHash);
    if (caller) peer.caller = caller;
    else connection.close('signedOut');
  }
}
