import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../core/result.ts';
import { isRetryable } from '../../protocol/refusals.ts';
import type { TournamentClientMessage } from '../../protocol/tournament-requests.ts';
import type { BoardView, Role, TournamentServerMessage } from '../../protocol/tournament-views.ts';
import { ReconnectingSocket } from '../../session/remote/reconnecting-socket.ts';
import { Tournament } from '../../tournament/tournament.ts';
import { onNetworkChange } from '../online/use-remote-session.ts';
import { tournamentUrl } from './api.ts';

/** `timedAt` is when its clocks were right, by this device's time. */
export type LiveBoard = BoardView & { readonly timedAt: number };

/** What the server has sent of a tournament. It is a new object after each change. */
interface Feed extends Role {
  /** It is missing until the server has answered. */
  readonly tournament?: Tournament;
  /** The games of the latest round, by the ids of their matches. */
  readonly boards: ReadonlyMap<string, LiveBoard>;
  readonly isConnected: boolean;
  /** Why the tournament cannot be followed at all. */
  readonly failure?: Problem;
}

export type OpenFeed = Feed & { readonly tournament: Tournament };

const NOT_YET: Feed = { boards: new Map(), isConnected: false };

/** Follows a tournament over one WebSocket, for as long as the component is in the page. */
export function useFeed(id: string, token: string | undefined, wantsBoards: boolean): Feed {
  const [shown, setShown] = useState(NOT_YET);
  useEffect(() => {
    let feed = NOT_YET;
    function update(changes: Partial<Feed>): void {
      feed = { ...feed, ...changes };
      setShown(feed);
    }
    const socket = new ReconnectingSocket<TournamentClientMessage, TournamentServerMessage>(
      () => new WebSocket(tournamentUrl(id, '/socket').replace(/^http/, 'ws')),
      {
        onOpen: () => socket.send({ type: 'hello', token, boards: wantsBoards }),
        onMessage(message): void {
          if (message.type === 'refused' && isRetryable(message.error)) socket.reconnect();
          else if (message.type !== 'pong') update(changesOf(message, feed));
          if (feed.failure) socket.close();
        },
        onLost: () => update({ isConnected: false }),
      },
    );
    const unmounting = new AbortController();
    onNetworkChange(() => socket.check(), unmounting.signal);
    return () => {
      unmounting.abort();
      socket.close();
    };
  }, []);
  return shown;
}

function changesOf(message: Exclude<TournamentServerMessage, { type: 'pong' }>, feed: Feed): Partial<Feed> {
  switch (message.type) {
    case 'log': {
      const { header, events, player, code } = message;
      return { tournament: new Tournament(header, events), player, code, isConnected: true };
    }
    case 'events': {
      // It is made anew and not changed in place, because Preact skips a component whose props are the same objects.
      const before = feed.tournament;
      const tournament = before && new Tournament(before.header, [...before.events, ...message.events]);
      return message.events.some(({ type }) => type === 'round') ? { tournament, boards: new Map() } : { tournament };
    }
    case 'boards': {
      const timedAt = Date.now();
      const changed = message.boards.map((board) => [board.match, { ...board, timedAt }] as const);
      return { boards: new Map([...feed.boards, ...changed]) };
    }
    case 'refused':
      return { failure: message.error };
  }
}
