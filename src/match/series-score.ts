// A score belongs to a person, who may change seats between matches. So each earlier result is first mapped onto
// the seats that its players have now.
import { addResult, NO_SCORE, type Score } from '../core/score.ts';
import { type BySeat, opponent, SEATS, swapSeats } from '../core/seat.ts';
import { EVEN_MATCH, evenMatchLevel } from './even-match.ts';
import { type MatchRecord, type Players, recordedOutcome, recordedPlayers } from './record.ts';

/** The score of the players of the current match, by their seats in it. */
export function scoreOf(current: MatchRecord, earlier: readonly MatchRecord[]): Score {
  const players = recordedPlayers(current.events);
  let score = addResult(NO_SCORE, recordedOutcome(current.events));
  // An imported game was played by other people.
  if (current.imported === 'game') return score;

  for (const { events, imported } of earlier) {
    const outcome = recordedOutcome(events);
    const seating = compareSeating(recordedPlayers(events), players);
    if (!outcome || imported === 'game' || seating === 'other-players') continue;
    const { winner } = outcome;
    score = addResult(
      score,
      seating === 'swapped' && winner !== null ? { ...outcome, winner: opponent(winner) } : outcome,
    );
  }
  return score;
}

function compareSeating(before: Players, now: Players): 'same' | 'swapped' | 'other-players' {
  const botsStayed = areSameBots(before.computers, now.computers);
  const botsSwapped = areSameBots(before.computers, swapSeats(now.computers));
  if (botsStayed !== botsSwapped) return botsStayed ? 'same' : 'swapped';
  if (!botsStayed) return 'other-players';

  // Names come first, because people also change seats by typing their names the other way round, and because the
  // first release stored nothing else.
  return seatingByNames(before.names, now.names) ?? (before.isSwapped === now.isSwapped ? 'same' : 'swapped');
}

/** Whether two people have kept their seats or changed them, if their names tell. */
export function seatingByNames(before: BySeat<string>, now: BySeat<string>): 'same' | 'swapped' | undefined {
  const nameStayed = sharesName(before, now);
  const nameMoved = sharesName(before, swapSeats(now));
  if (nameStayed === nameMoved) return undefined;
  return nameStayed ? 'same' : 'swapped';
}

/** An even match is one opponent, whatever level it has reached. */
function areSameBots(first: BySeat<string | null>, second: BySeat<string | null>): boolean {
  const identityOf = (bot: string | null): string | null => (evenMatchLevel(bot) === undefined ? bot : EVEN_MATCH);
  return SEATS.every((seat) => identityOf(first[seat]) === identityOf(second[seat]));
}

function sharesName(first: BySeat<string>, second: BySeat<string>): boolean {
  return SEATS.some((seat) => first[seat] !== '' && first[seat] === second[seat]);
}
