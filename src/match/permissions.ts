// Who may resign, offer a draw, take a move back and so on, and when. This is the only statement of that policy. The
// referee uses it to refuse a request, and a session uses it to list the commands that a front end may offer.
import type { MatchStatus } from '../core/game.ts';
import { GAME_OVER } from '../core/moves.ts';
import type { Action, Offer } from '../core/offer.ts';
import { type Failure, fail } from '../core/result.ts';
import { type BySeat, opponent, type Seat } from '../core/seat.ts';
import { matchMessage } from '../i18n/en/match.ts';

/** What the policy needs to know of a match. A referee has all of it, and a client gets it from the server. */
export interface MatchFacts {
  readonly status: MatchStatus;
  /** Players at one screen trust each other: a take-back or a new game needs no consent, and nothing is aborted. */
  readonly isAtOneScreen: boolean;
  /** In a tournament a game is played once, to its end: it has no take-back and no rematch, and cannot be aborted. */
  readonly isInTournament: boolean;
  readonly computers: BySeat<string | null>;
  readonly hasStarted: boolean;
  readonly haveBothMoved: boolean;
  readonly canClaimDraw: boolean;
  readonly hasRematch: boolean;
  readonly offer: Offer | null;
  /** The offers that have been made in this position. */
  readonly offersMade: readonly Offer[];
  hasSealedMove(seat: Seat): boolean;
  /** Why the moves themselves do not allow a take-back, as after a roll. */
  whyNoTakeback(seat: Seat): Failure | undefined;
}

export const OUT_OF_TURN: Failure = fail('out-of-turn', matchMessage('match.out-of-turn'));
export const PAUSED: Failure = fail('paused', matchMessage('match.paused'));
const NOT_IN_TOURNAMENT = fail('in-tournament', matchMessage('match.not-in-tournament'));
const CASUAL_ACTIONS: readonly Action[] = ['abort', 'takeback', 'grant', 'rematch'];
const NOT_STARTED = fail('not-started', matchMessage('match.not-started'));

/** Whether a match is over only because it could not be replayed. That is no result, and counts for nobody. */
export function isUnplayable(status: MatchStatus): boolean {
  return status.kind === 'over' && status.code === 'cannot-go-on';
}

/** Why nobody can move, if the game is not under way. */
export function whyNotInPlay({ kind }: MatchStatus): Failure | undefined {
  if (kind === 'waiting') return NOT_STARTED;
  return kind === 'over' ? GAME_OVER : undefined;
}

/** Why a seat may not take an action now, or `undefined` if it may. */
export function whyForbidden(action: Action, seat: Seat, facts: MatchFacts): Failure | undefined {
  if (facts.isInTournament && CASUAL_ACTIONS.includes(action)) return NOT_IN_TOURNAMENT;
  switch (action) {
    case 'decline':
    case 'unseal':
      return undefined;
    case 'resign':
      return whyNotInPlay(facts.status);
    case 'abort':
      return whyNoAbort(facts);
    case 'draw':
      return whyNotInPlay(facts.status) ?? whyNoDraw(seat, facts);
    case 'takeback':
      return whyNoTakeback(seat, facts);
    case 'grant':
      return whyNotInPlay(facts.status) ?? whyNoGrant(seat, facts);
    case 'rematch':
      return whyNoRematch(seat, facts);
  }
}

/** Whether an action would change nothing. The referee accepts it, so that a repeated request does no harm. */
export function hasNoEffect(action: Action, seat: Seat, facts: MatchFacts): boolean {
  if (action === 'decline') return facts.offer === null;
  if (action === 'unseal') return !facts.hasSealedMove(seat);
  if (action === 'rematch' && facts.hasRematch) return true;
  if (action === 'draw' && facts.canClaimDraw) return false;
  return isOffered(action, seat, facts);
}

export function isOffered(action: Action, seat: Seat, { offer }: MatchFacts): boolean {
  return offer?.kind === action && offer.seat === seat;
}

/** Whether a take-back or a rematch happens without asking the other player. The computer always agrees to those. */
export function needsNoConsent(seat: Seat, facts: MatchFacts): boolean {
  return facts.isAtOneScreen || facesComputer(seat, facts);
}

function facesComputer(seat: Seat, { computers }: MatchFacts): boolean {
  return computers[opponent(seat)] !== null;
}

function whyNoAbort({ status, isAtOneScreen, haveBothMoved }: MatchFacts): Failure | undefined {
  if (status.kind === 'over') return GAME_OVER;
  if (isAtOneScreen) return fail('unavailable-command', matchMessage('session.unavailable', { command: 'abort' }));
  return haveBothMoved ? fail('too-late', matchMessage('match.too-late-to-abort')) : undefined;
}

function whyNoDraw(seat: Seat, facts: MatchFacts): Failure | undefined {
  if (facts.canClaimDraw || isOffered('draw', opponent(seat), facts)) return undefined;
  if (facesComputer(seat, facts)) return fail('declined', matchMessage('match.computer-plays-on'));
  return whyNoOffer('draw', seat, facts);
}

function whyNoTakeback(seat: Seat, facts: MatchFacts): Failure | undefined {
  // At one screen, even the end of a game can be taken back.
  if (facts.isAtOneScreen) return facts.whyNoTakeback(seat);
  const refusal = whyNotInPlay(facts.status) ?? facts.whyNoTakeback(seat);
  return refusal ?? (needsNoConsent(seat, facts) ? undefined : whyNoOffer('takeback', seat, facts));
}

function whyNoGrant(seat: Seat, facts: MatchFacts): Failure | undefined {
  const isAsked = isOffered('takeback', opponent(seat), facts);
  return isAsked ? undefined : fail('stale', matchMessage('match.no-takeback-request'));
}

function whyNoRematch(seat: Seat, facts: MatchFacts): Failure | undefined {
  if (!facts.hasStarted) return NOT_STARTED;
  if (facts.status.kind !== 'over') return fail('not-over', matchMessage('match.not-over'));
  const isAgreed = facts.hasRematch || needsNoConsent(seat, facts) || isOffered('rematch', opponent(seat), facts);
  return isAgreed ? undefined : whyNoOffer('rematch', seat, facts);
}

function whyNoOffer(kind: Offer['kind'], seat: Seat, facts: MatchFacts): Failure | undefined {
  const { offer, offersMade, isAtOneScreen } = facts;
  if (isOffered(kind, seat, facts)) return undefined;
  // Only one offer is open at a time, so that a new one cannot silently replace another.
  if (offer) return fail('offer-open', matchMessage(offer.seat === seat ? 'match.await-answer' : 'match.answer-first'));
  // Online, a player may make each kind of offer only once in a position, so that nobody can be pestered.
  const wasMade = !isAtOneScreen && offersMade.some((made) => made.kind === kind && made.seat === seat);
  return wasMade ? fail('declined', matchMessage('match.asked-already')) : undefined;
}
