import { joinMatch, type OnlineSession, openMatch, type RemoteView } from '../../client/index.ts';
import type { Game } from '../../core/game.ts';
import type { Outcome } from '../../core/outcome.ts';
import { type Result, TwoplyError } from '../../core/result.ts';
import { fillNames } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { quote } from '../../core/text.ts';
import { englishOf } from '../../i18n/message.ts';
import { outcomeSentence } from '../../view/sentences.ts';
import { CommandError, INVALID_INPUT, USAGE_ERROR } from '../exit.ts';
import { isBuiltInBot, openPlayer } from '../players/open.ts';
import type { Player } from '../players/player.ts';
import { Supervisor } from '../players/supervisor.ts';
import { printError, printLine } from '../terminal/print.ts';
import { playOnline } from './play-online.ts';

interface JoinSettings {
  readonly bot: string;
  readonly name: string | undefined;
  readonly time: number | undefined;
  /** The game of the match, if the user has named it. */
  readonly game: Game | undefined;
}

/** The refusals that are due to the command's arguments. Any other comes from the match or its server. */
const USAGE_ERROR_CODES = ['bad-address', 'no-game', 'wrong-game'];

/** Seats a bot in the match of an invite link or a seat's link, plays it to its end, and prints the result. */
export async function joinWithBot(link: string, { bot, name, time, game: given }: JoinSettings): Promise<void> {
  const [address = '', fragment = ''] = link.split('#');
  const secrets = new URLSearchParams(fragment);
  // Connect as a spectator first, to learn the game. A bot that cannot start then fails before it has taken the seat.
  const watching = sessionOrExit(await openMatch(address, { game: given }));
  const { game } = watching.view;
  watching.close();
  if (!secrets.has('invite') && !secrets.has('seat')) {
    throw new CommandError('That link is for spectators. Give one that ends in #invite= and a code.', USAGE_ERROR);
  }

  const player = await openPlayer(game, bot, { time, supervisor: new Supervisor() });
  try {
    const joining = secrets.has('seat')
      ? openMatch(link, { game })
      : joinMatch(link, { game, name: name ?? defaultName(bot, player) });
    const session = sessionOrExit(await joining);
    await playSeat(session, player).finally(() => session.close());
  } finally {
    player.close();
  }
}

/** A program's command line may hold private paths or keys, so it is not shown to the opponent. */
function defaultName(bot: string, { name }: Player): string {
  return isBuiltInBot(bot) ? `Bot (${name})` : 'Bot';
}

function sessionOrExit(opened: Result<OnlineSession>): OnlineSession {
  if (opened.ok) return opened.value;
  const { code, message, params } = opened.error;
  if (params?.seatLink)
    printError(`The seat is yours. To try again, join this private link: ${englishOf(params.seatLink)}`);
  const missingGame = code === 'no-game' && params?.game;
  const problem = missingGame
    ? `The game ${englishOf(missingGame)} is not built in. Give its file with --game.`
    : message;
  throw new CommandError(problem, USAGE_ERROR_CODES.includes(code) ? USAGE_ERROR : INVALID_INPUT);
}

async function playSeat(session: OnlineSession, player: Player): Promise<void> {
  const { game, names, seat, status } = session.view;
  if (seat === null) throw new CommandError('That link holds no seat in the match.', INVALID_INPUT);
  printError(`Playing ${game.title} as ${names[seat]}. Watch at ${session.links.watch}`);
  printError(`If this command is stopped, join this private link to go on: ${session.links.seat}`);
  if (status.kind === 'waiting') printError('Waiting for the other player.');
  reportConnection(session);
  try {
    const played = await playOnline(session, seat, player);
    printLine(describeResult(session.view, seat));
    if (played.ok) return;
    throw new CommandError(`The bot ${quote(player.name)} ${played.error.message}, so it resigned.`, INVALID_INPUT);
  } catch (error) {
    // A session ends with this error when the server no longer shows its match.
    throw error instanceof TwoplyError ? new CommandError(error.message, INVALID_INPUT) : error;
  }
}

function reportConnection(session: OnlineSession): void {
  let wasConnected = true;
  session.subscribe(() => {
    const { isConnected, status, failure } = session.view;
    if (isConnected === wasConnected || status.kind === 'over' || failure) return;
    wasConnected = isConnected;
    printError(isConnected ? 'Connected again.' : 'The connection was lost. Trying again.');
  });
}

/** It passes an empty scene, since the verdict in the game's own scene need not name the winner. */
function describeResult({ status, names }: RemoteView, seat: Seat): string {
  return fillNames(englishOf(outcomeSentence(status as Outcome, {}, [seat])), names);
}
