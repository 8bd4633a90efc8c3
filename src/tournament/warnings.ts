import { SEATS } from '../core/seat.ts';
import { tournamentMessage } from '../i18n/en/tournament.ts';
import type { Message } from '../i18n/message.ts';
import type { Pairing } from './board.ts';
import { breaksSideRule, historiesOf, timesMet } from './history.ts';
import type { Tournament } from './tournament.ts';

/** For each board of the next round, the rules of pairing that it breaks: because of a swap, or because it had to. */
export function pairingWarnings(tournament: Tournament, pairings: readonly Pairing[]): Message[][] {
  const { active, rounds, apart, housePlayer } = tournament;
  const histories = new Map(historiesOf(active, rounds, housePlayer).map((history) => [history.id, history]));

  function* warningsOf([first, second]: Pairing): Generator<Message> {
    const [own, other] = [histories.get(first), histories.get(second ?? 0)];
    if (own && other && timesMet(own, other.id) > 0) yield tournamentMessage('pairing.met');
    // One history is missing at a bye or at a game with the computer. Either counts as a bye for the other player.
    const alone = own && other ? undefined : (own ?? other);
    if (alone && timesMet(alone, null) > 0) yield tournamentMessage('pairing.second-bye');
    if (second === null) return;
    if (apart.some((pair) => pair.includes(first) && pair.includes(second))) yield tournamentMessage('pairing.apart');
    for (const seat of SEATS) {
      const history = seat === 0 ? own : other;
      if (history && breaksSideRule(history, seat)) {
        yield tournamentMessage('pairing.sides', { name: tournament.nameOf(history.id) });
      }
    }
  }
  return pairings.map((pairing) => [...warningsOf(pairing)]);
}
