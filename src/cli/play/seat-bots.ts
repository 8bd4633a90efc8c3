import { type BySeat, SEATS, type Seat } from '../../core/seat.ts';
import { quote } from '../../core/text.ts';
import { EVEN_MATCH, evenMatchBot, evenMatchLevel, lastEvenMatchLevel } from '../../match/even-match.ts';
import type { Match } from '../../match/match.ts';
import type { Series } from '../../match/series.ts';
import type { LocalSession } from '../../session/local-session.ts';
import { CommandError, orExit, USAGE_ERROR } from '../exit.ts';
import { isBuiltInBot, openPlayer } from '../players/open.ts';
import type { Player, PlayerSettings } from '../players/player.ts';

/** Starts the bots that the flags name, or else those of a saved match, and gives them their seats. */
export async function seatBots(
  session: LocalSession,
  flags: BySeat<string | undefined>,
  settings: PlayerSettings,
): Promise<BySeat<Player | undefined>> {
  const { match, series } = session;
  const players: [Player | undefined, Player | undefined] = [undefined, undefined];
  try {
    for (const seat of SEATS) {
      const bot = flags[seat] === EVEN_MATCH ? evenMatchIn(series, seat) : (flags[seat] ?? savedLevel(match, seat));
      if (bot !== 'none') players[seat] = await openPlayer(match.game, bot, settings);
    }
    const names = [players[0]?.name ?? null, players[1]?.name ?? null] as const;
    if (SEATS.some((seat) => names[seat] !== match.computers[seat])) orExit(session.setComputers(names), USAGE_ERROR);
  } catch (error) {
    for (const player of players) player?.close();
    throw error;
  }
  return players;
}

/** An even match goes on from the level that a saved one has reached, in either seat. */
function evenMatchIn({ match, records }: Series, seat: Seat): string {
  return evenMatchBot(evenMatchLevel(match.computers[seat]) ?? lastEvenMatchLevel(records));
}

/** Opening a saved file must never run a program, so a bot that is one must be named again by a flag. */
function savedLevel({ computers }: Match, seat: Seat): string {
  const saved = computers[seat] ?? 'none';
  if (saved === 'none' || isBuiltInBot(saved)) return saved;
  throw new CommandError(
    `In the saved game, ${quote(saved)} has a seat. Say who takes it with --bot${seat + 1}.`,
    USAGE_ERROR,
  );
}
