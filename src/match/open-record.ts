// Opens a stored match record. The game may have changed or vanished since the record was written, so a record whose
// options or moves are refused still opens, read-only.
import { createRules, type Game, type Rules } from '../core/game.ts';
import { resolveOptions } from '../core/options.ts';
import { fail, messageOf, ok, type Problem, type Result } from '../core/result.ts';
import { HIDDEN_MOVE } from '../core/secrets.ts';
import { quote } from '../core/text.ts';
import { recordMessage } from '../i18n/en/records.ts';
import { type MatchRecord, type MoveEvent, parseRecord, recordedMoves } from './record.ts';
import { guarded, NO_RULES, replayEvent } from './replay.ts';
import { Timeline } from './timeline.ts';

interface OpenedRecord<Options, State, Move> {
  readonly record: MatchRecord;
  readonly options: Options;
  readonly timeline: Timeline<State, Move>;
  /** Why the match is read-only, if it is. */
  readonly damage: Problem | undefined;
}

export function openRecord<Options, State, Move>(
  game: Game<Options, State, Move>,
  stored: unknown,
): Result<OpenedRecord<Options, State, Move>> {
  const parsed = parseRecord(stored);
  if (!parsed.ok) return parsed;
  const record = parsed.value;
  if (record.game !== game.id) {
    return fail('wrong-game', recordMessage('record.wrong-game', { held: quote(record.game), wanted: quote(game.id) }));
  }

  const options = resolveOptions<Options>(game.options, record.options);
  const rules = guarded(() => rulesFor(game, options));
  const timeline = new Timeline(rules.ok ? rules.value : (NO_RULES as Rules<State, Move>));
  const moves = recordedMoves(record.events);
  const damage = rules.ok
    ? replayMoves(timeline, moves)
    : fail('read-only', recordMessage('record.read-only', { cause: messageOf(rules.error) })).error;
  // The moves that could not be played are still listed, so that the history is whole.
  for (const event of moves.slice(timeline.plies.length)) timeline.addUnplayable(publicId(event));
  return ok({
    record,
    options: options.ok && rules.ok ? options.value : (record.options as Options),
    timeline,
    damage,
  });
}

/** If the stored options are refused and so are the defaults, the game itself is at fault, and that is reported. */
function rulesFor<Options, State, Move>(
  game: Game<Options, State, Move>,
  options: Result<Options>,
): Result<Rules<State, Move>> {
  if (options.ok) return game.create(options.value);
  const withDefaults = createRules(game);
  return withDefaults.ok ? options : withDefaults;
}

/** Plays the moves for as long as they are legal, and says why it stopped if it did. */
function replayMoves(timeline: Timeline, moves: readonly MoveEvent[]): Problem | undefined {
  for (const [index, event] of moves.entries()) {
    const played = replayEvent(timeline, event);
    if (played.ok) continue;
    // Spectators read this too, and the rules' own reason might tell what only the mover may know.
    const hasSecrets = timeline.rules.secrets !== undefined || event.isSecret;
    const cause = hasSecrets ? recordMessage('record.move-refused') : messageOf(played.error);
    const params = { number: index + 1, move: quote(publicId(event)), cause };
    return fail('read-only', recordMessage('record.read-only-from', params)).error;
  }
  return undefined;
}

function publicId({ move, isSecret }: MoveEvent): string {
  return isSecret ? HIDDEN_MOVE : move;
}
