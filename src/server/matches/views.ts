// What a client is sent about a match. Each message is built up from what its viewer may know, and never by removing
// fields from what is stored, so that a new private field cannot leak.

import type { Game } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import type { Viewer } from '../../core/secrets.ts';
import { matchMessage } from '../../i18n/en/match.ts';
import type { MatchEvent } from '../../match/record.ts';
import type { Sight } from '../../match/timeline.ts';
import type { BoardView } from '../../protocol/tournament-views.ts';
import type { MatchView, Progress, ServerMessage, Step, StepPage, Steps } from '../../protocol/views.ts';
import { withoutArt } from '../../view/scene-parts.ts';
import type { StoredMatch } from './stored-match.ts';

/**
 * A brief subscriber gets the positions of this many of the latest steps: enough to animate a move and look back a
 * little.
 */
const RECENT_POSITIONS = 8;
const STEPS_PER_PAGE = 200;

const BOT_FAILED = matchMessage('match.bot-failed');

function progressOf({ referee }: StoredMatch): Progress {
  const { revision, offer, declined, offersMade } = referee.onlineState;
  return {
    revision,
    ply: referee.match.plyCount,
    status: referee.status,
    offer,
    // JSON leaves out what is undefined, which keeps the usual message short.
    declined: declined ?? undefined,
    offersMade: offersMade.length > 0 ? offersMade : undefined,
    times: referee.times,
  };
}

/** The fields are listed one by one because spreading an object is slower, and this runs for every move. */
export function movesMessage(stored: StoredMatch, moves: readonly string[], key?: string): ServerMessage {
  const { revision, ply, status, offer, declined, offersMade, times } = progressOf(stored);
  return { type: 'moves', moves, revision, ply, status, offer, declined, offersMade, times, key };
}

/** The last `count` plies of a game with secrets, as one viewer may know them. */
export function secretMovesMessage(stored: StoredMatch, viewer: Viewer, count: number, key?: string): ServerMessage {
  const added = stepsOf(stored, viewer, stored.referee.match.plyCount - count, false);
  const moves = added.steps.map(({ ply }) => ply.id);
  return { ...movesMessage(stored, moves, key), ...added };
}

/** The steps of a game with secrets from one ply on, as a viewer may know them. */
export function stepsOf(
  { referee: { match } }: StoredMatch,
  viewer: Viewer,
  from: number,
  isBrief: boolean,
): Steps & { readonly steps: readonly Step[] } {
  const firstPosition = isBrief ? match.plyCount - RECENT_POSITIONS : 0;
  return {
    steps: stepsBetween(match.seenBy(viewer), from, match.plyCount, firstPosition),
    ...(isBrief && { stepsFrom: from }),
    canTakeBack: viewer !== null && match.whyNoUndo(viewer) === undefined,
  };
}

/** A game without secrets has no steps, because a client can replay its history to get every position. */
export function stepPageOf({ referee: { match, onlineState } }: StoredMatch, viewer: Viewer, from: number): StepPage {
  const to = match.rules.secrets ? Math.min(from + STEPS_PER_PAGE, match.plyCount) : 0;
  return { revision: onlineState.revision, steps: stepsBetween(match.seenBy(viewer), from, to, 0) };
}

/** The steps before the ply `firstPosition` come without their state. */
function stepsBetween({ plyAt, stateAt }: Sight, from: number, to: number, firstPosition: number): Step[] {
  const steps: Step[] = [];
  for (let index = from; index < to; index++)
    steps.push({ ply: plyAt(index), state: index < firstPosition ? undefined : stateAt(index + 1) });
  return steps;
}

/**
 * The first ply whose step must be sent again after some events. It is early enough to cover all that they added or
 * took back, and the recent positions too.
 */
export function firstChangedPly({ referee: { match } }: StoredMatch, events: readonly MatchEvent[]): number {
  const takenBackTo = events.flatMap((event) => (event.type === 'takeback' ? event.ply : []));
  const added = events.filter((event) => 'move' in event).length;
  return Math.max(0, Math.min(...takenBackTo, match.plyCount - Math.max(added, RECENT_POSITIONS)));
}

/** The options that a built-in game has gained since its first release, by the game's id. */
const LATER_OPTIONS: ReadonlyMap<string, readonly string[]> = new Map([['gomoku', ['exact']]]);

/**
 * The rules in an older page or program refuse an option that they do not know. So a later option is sent only if it
 * differs from its default, in which case those rules really are the wrong ones.
 */
function optionsToSend(game: Game, options: OptionValues): OptionValues {
  const later = game.edition === undefined ? LATER_OPTIONS.get(game.id) : undefined;
  if (!later) return options;
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !later.includes(name) || value !== game.options[name]?.default),
  );
}

export function viewOf(stored: StoredMatch, seat: Seat | null, present: BySeat<boolean>): MatchView {
  const { id, referee, score, openSeat, tournament } = stored;
  const { hasBotFailed } = stored.schedule;
  const { game, options, names, computers, createdAt, damage, rules, noticeMessage } = referee.match;
  const notice = [noticeMessage?.text, hasBotFailed && BOT_FAILED.text].filter(Boolean).join(' ');
  const sight = referee.match.seenBy(seat);
  const progress = progressOf(stored);
  const isPaused = referee.isPausedByOrganiser && progress.status.kind === 'turn';
  const isToMove = !isPaused && progress.status.kind === 'turn' && progress.status.seat === seat;
  return {
    id,
    game: game.id,
    options: optionsToSend(game, options),
    clock: referee.onlineState.timeControl,
    createdAt,
    seat,
    names,
    computers,
    openSeat,
    hasStarted: referee.hasStarted,
    present,
    ...progress,
    history: sight.history.map((ply) => ply.id),
    legalMoves: isToMove ? referee.match.legalMoves.map((move) => move.id) : [],
    sealedMove: referee.sealedMoveOf(seat),
    score,
    next: referee.onlineState.rematchId,
    ...(damage && { damage: damage.message, damageProblem: damage }),
    ...(notice !== '' && { notice }),
    ...(noticeMessage && { notices: [noticeMessage] }),
    ...(hasBotFailed && { hasBotFailed }),
    ...(game.edition !== undefined && { isGameFile: true }),
    ...(rules.secrets && { scene: withoutArt(sight.scene) }),
    ...(tournament && { tournament }),
    ...(isPaused && { isPaused }),
  };
}

/** A match on a tournament's wall, which shows only what a spectator may know. */
export function boardViewOf({ id, referee }: StoredMatch, present: BySeat<boolean>): BoardView {
  const { match, status, times } = referee;
  return { match: id, ply: match.plyCount, status, times, present, scene: withoutArt(match.seenBy(null).scene) };
}

/**
 * The moves in some events, or `undefined` if the events also changed something that a `moves` message cannot carry.
 */
export function movesOf(events: readonly MatchEvent[]): string[] | undefined {
  const moves: string[] = [];
  for (const event of events) {
    if (event.type === 'move' || event.type === 'chance') moves.push(event.move);
    else if (event.type !== 'clocks' && event.type !== 'offer' && event.type !== 'result') return undefined;
  }
  return moves;
}
