import { checkersMessage } from '../../i18n/en/checkers.ts';
import { outcomeMessage } from '../../i18n/en/outcomes.ts';
import { pastedMessage } from '../../i18n/en/pasted.ts';
import {
  type Exchange,
  type Exported,
  type Imported,
  type Message,
  makeOutcome,
  messageOf,
  ok,
  type PgnRecord,
  reasonOf,
  type Seat,
  type Transcript,
  unwrap,
} from '../../index.ts';
import { SIDE_NAMES } from './board.ts';
import { makeFen, makeMoveId } from './notation.ts';
import type { PdnGame } from './pdn-reader.ts';
import { pdnTags, writePdn } from './pdn-writer.ts';
import { parsePasted, type Replay, replay, STANDARD_START } from './replay.ts';
import { status } from './rules.ts';

/**
 * The winner for each way of writing a result. The first score is Black's, since Black moves first in English draughts.
 */
const WINNERS = new Map<string, Seat | null>([
  ['1-0', 0],
  ['2-0', 0],
  ['0-1', 1],
  ['0-2', 1],
  ['1/2-1/2', null],
  ['½-½', null],
  ['1-1', null],
]);

/**
 * Imports and exports positions, and games in Portable Draughts Notation (PDN). The format of positions is not called
 * "FEN", because the commands take a game with that format to be one that a UCI chess engine can play.
 */
export const CHECKERS_EXCHANGE: Exchange = { formats: ['position', 'PDN'], read, write, header };

function read(text: string): Imported[] {
  const games = parsePasted(text);
  if (!games.ok) return [{ title: 'A position', transcript: games }];
  return games.value.map((game) => {
    // A collection has thousands of games, so a game's moves are played only once it is chosen.
    let imported: Omit<Imported, 'title'> | undefined;
    const importOnce = (): Omit<Imported, 'title'> => {
      imported ??= importGame(game);
      return imported;
    };
    return {
      ...titleOf(game),
      ...(game.record && { record: game.record }),
      get transcript() {
        return importOnce().transcript;
      },
      get warning() {
        return importOnce().warning;
      },
      get isCut() {
        return importOnce().isCut;
      },
      get warnings() {
        return importOnce().warnings;
      },
    };
  });
}

/** A tag's value, or `''` where PDN says that it is unknown. */
function tagValue({ tags }: PdnGame, name: string): string {
  return tags.get(name)?.replace(/^\?$/, '') ?? '';
}

/** The results that a game gives, in its tag and after its moves. */
function resultsOf({ tags, terminator }: PdnGame): string[] {
  return [tags.get('result') ?? '', terminator ?? ''].filter((result) => WINNERS.has(result));
}

function titleOf(game: PdnGame): Pick<Imported, 'title' | 'titleMessage'> {
  if (game.tags.size === 1 && game.tags.has('fen')) return { title: tagValue(game, 'fen') };
  const event = tagValue(game, 'event');
  const titleMessage = pastedMessage('pasted.game-title', {
    first: tagValue(game, 'black') || '?',
    second: tagValue(game, 'white') || '?',
    details: `${resultsOf(game)[0] ?? '*'}${event && ` (${event})`}`,
  });
  return { title: titleMessage.text, titleMessage };
}

function importGame(game: PdnGame): Omit<Imported, 'title'> {
  const replayed = replay(game, STANDARD_START);
  if (!replayed.ok) return { transcript: replayed };
  const { start, plies, error } = replayed.value;
  if (error && plies.length === 0) return { transcript: { ok: false, error } };

  const statuses = [start, ...plies.map(({ state }) => state)].map(status);
  const ending = statuses.find((each) => each.kind === 'over');
  const playable = ending ? plies.slice(0, statuses.indexOf(ending)) : plies;
  const fen = makeFen(start);
  const hasPlayers = game.tags.has('black') || game.tags.has('white');
  const transcript: Transcript = {
    options: { fen: fen === makeFen(STANDARD_START) ? '' : fen },
    moves: playable.map(({ move }) => makeMoveId(move)),
  };
  const names = [tagValue(game, 'black'), tagValue(game, 'white')] as const;
  const unfinished = hasPlayers ? { ...transcript, names } : transcript;

  const kept = checkersMessage('checkers.earlier-moves-kept');
  if (ending && playable.length < plies.length) {
    const pastTheEnd = checkersMessage('checkers.past-the-end', { reason: reasonOf(ending) });
    return { ...withWarnings(unfinished, pastTheEnd, kept), isCut: true };
  }
  if (error) return { ...withWarnings(unfinished, messageOf(error), kept), isCut: true };

  // A composed problem has a FEN and no moves. Its result is the solver's goal, so it is imported as unfinished.
  const [result, other = result] = plies.length === 0 && game.tags.has('fen') ? [] : resultsOf(game);
  if (result === undefined || other === undefined) return { transcript: ok(unfinished) };
  const outcome = makeOutcome(WINNERS.get(result) ?? null, outcomeMessage('recorded', { result }));
  if (WINNERS.get(other) !== outcome.winner) {
    return withWarnings(unfinished, checkersMessage('checkers.two-results', { tag: result, terminator: other }));
  }
  if (ending && ending.winner !== outcome.winner) {
    const warning =
      ending.winner === null
        ? checkersMessage('checkers.ends-in-draw', { result })
        : checkersMessage('checkers.ends-in-win', { result, side: SIDE_NAMES[ending.winner] });
    return withWarnings({ ...transcript, names }, warning);
  }
  return { transcript: ok({ ...transcript, names, outcome }) };
}

function withWarnings(transcript: Transcript, ...warnings: (Message | string)[]): Omit<Imported, 'title'> {
  const sentences = warnings.map((each) => (typeof each === 'string' ? each : each.text));
  return { transcript: ok(transcript), warning: sentences.join(' '), warnings };
}

function replayTranscript({ options, moves }: Transcript): Replay {
  const tags = new Map([['fen', String(options.fen ?? '').trim()]]);
  return unwrap(replay({ tags, moves: [...moves] }, STANDARD_START));
}

function header(transcript: Transcript): Pick<PgnRecord, 'tags' | 'result'> {
  return { tags: pdnTags(transcript, replayTranscript({ ...transcript, moves: [] }).start), result: '*' };
}

function write(transcript: Transcript, ply: number): Exported[] {
  const replayed = replayTranscript(transcript);
  const shown = replayed.plies.slice(0, ply).at(-1)?.state ?? replayed.start;
  return [
    { format: 'position', extension: 'fen', text: makeFen(shown) },
    { format: 'PDN', text: writePdn(transcript, replayed) },
  ];
}
