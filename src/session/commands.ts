// Turns a session's commands into the referee's actions, and lists the ones that are allowed. Both sessions use it.
import type { Action } from '../core/offer.ts';
import { type Failure, fail, ok, type Result } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { quote } from '../core/text.ts';
import { matchMessage } from '../i18n/en/match.ts';
import { hasNoEffect, type MatchFacts, whyForbidden } from '../match/permissions.ts';
import type { Command } from './session.ts';

const REFEREE_COMMANDS = ['resign', 'abort', 'draw', 'takeback', 'rematch', 'accept', 'decline'] as const;
const MOVE_COMMANDS: readonly string[] = ['move', 'premove'];
const ALL_COMMANDS: readonly string[] = [
  ...MOVE_COMMANDS,
  ...REFEREE_COMMANDS,
  'cancel',
  'retry',
  'restart',
  'take-screen',
  'pause',
  'resume',
];

/** A command that the referee judges, in the same way wherever it is. */
export type RefereeCommand = Extract<
  Command,
  { readonly seat?: Seat; readonly type: (typeof REFEREE_COMMANDS)[number] }
>;

export const NOT_YOUR_SEAT: Failure = fail('not-your-seat', matchMessage('session.not-your-seat'));

/** The refusal of a command that a session knows, but has no use for now. */
export function unavailable({ type }: Command): Failure {
  return fail('unavailable-command', matchMessage('session.unavailable', { command: type }));
}

/** A JavaScript program has no type checker to catch these. */
export function whyMalformed(command: Command): Failure | undefined {
  const type = command?.type;
  if (typeof type !== 'string')
    return fail('malformed', matchMessage('session.not-a-command', { commands: ALL_COMMANDS }));
  if (!ALL_COMMANDS.includes(type)) {
    return fail('malformed', matchMessage('session.unknown-command', { command: quote(type), commands: ALL_COMMANDS }));
  }
  const lacksMove = MOVE_COMMANDS.includes(type) && !('move' in command && typeof command.move === 'string');
  return lacksMove ? fail('malformed', matchMessage('session.no-move', { command: type })) : undefined;
}

/** The action that a seat's command stands for, or why the referee would refuse it. */
export function actionFor(type: RefereeCommand['type'], seat: Seat, facts: MatchFacts): Result<Action> {
  const action = type === 'accept' ? acceptance(seat, facts) : type;
  if (action === undefined) return fail('stale', matchMessage('match.no-offer'));
  return whyForbidden(action, seat, facts) ?? ok(action);
}

/** The referee's commands that would do something. `seatFor` gives the seat that would send each, if any. */
export function availableCommands(
  facts: MatchFacts,
  seatFor: (type: RefereeCommand['type']) => Seat | undefined,
): Command['type'][] {
  return REFEREE_COMMANDS.filter((type) => {
    const seat = seatFor(type);
    if (seat === undefined) return false;
    const action = actionFor(type, seat, facts);
    return action.ok && !hasNoEffect(action.value, seat, facts);
  });
}

function acceptance(seat: Seat, { offer }: MatchFacts): Action | undefined {
  if (!offer || offer.seat === seat) return undefined;
  return offer.kind === 'takeback' ? 'grant' : offer.kind;
}
