import type { Game } from '../../core/game.ts';
import { ok, unwrap } from '../../core/result.ts';
import { Match } from '../../match/match.ts';
import { type MatchRecord, recordedMoves, recordedOutcome } from '../../match/record.ts';
import { type GameHeading, terminationOf, writeTournamentGame } from '../../tournament/pgn.ts';

/** A finished game between bots as PGN, with its secret moves, so that `twoply review` can replay it. */
export function writeBotGame(
  game: Game,
  record: MatchRecord,
  heading: Omit<GameHeading, 'termination'>,
  isForfeit: boolean,
): string {
  const outcome = recordedOutcome(record.events);
  const unforfeited = outcome?.code === 'too-many-moves' ? 'adjudication' : terminationOf(outcome);
  const history = recordedMoves(record.events).map(({ move }) => move);
  const match = unwrap(Match.create(withOpenMoves(game), { options: record.options, history }));
  return writeTournamentGame(match, { ...heading, termination: isForfeit ? 'rules infraction' : unforfeited });
}

/** The same game, except that a spectator sees every move. */
function withOpenMoves(game: Game): Game {
  return {
    ...game,
    create(options) {
      const rules = game.create(options);
      if (!rules.ok || !rules.value.secrets) return rules;
      // Rules may be an instance of a class, whose methods a copy would lose.
      const secrets = Object.create(rules.value.secrets, { maskMove: { value: undefined } });
      return ok(Object.create(rules.value, { secrets: { value: secrets } }));
    },
  };
}
