import { useEffect, useState } from 'preact/hooks';
import { isLevel } from '../../bots/levels.ts';
import { ok } from '../../core/result.ts';
import { levelOfBot } from '../../match/even-match.ts';
import { guarded } from '../../match/replay.ts';
import type { SessionView } from '../../session/session.ts';
import { askComputer } from '../computer/ask.ts';
import { positionAt } from '../table/state.ts';
import type { LocalPageModel } from './local-page-model.ts';

/** The computer waits at least this long, so that the last move can be seen, or a report or a roll read. */
const PAUSE_MS = 450;
const READING_PAUSE_MS = 1300;
/**
 * If two tabs both moved for the computer, the game would fork. So a tab that is only following another one waits this
 * long, and moves only if the other has not.
 */
const OTHER_TAB_MS = 3000;

const wait = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds));

/**
 * Makes the computer's moves. Any change of position cancels a search. Returns whether the last move was the first
 * of this game that time has cut short, since once is enough to say so.
 */
export function useComputer(model: LocalPageModel, view: SessionView): boolean {
  const { session } = model;
  const game = `${view.matchNumber} ${view.computers}`;
  const [cutShort, setCutShort] = useState<{ readonly game: string; readonly version: number }>();
  const bot = model.phase.value === 'playing' ? session.botToMove : undefined;
  useEffect(() => {
    if (bot === undefined) return undefined;
    const thinking = new AbortController();
    const named = levelOfBot(bot);
    const level = isLevel(named) ? named : 'max';
    const answer = askComputer({ ...positionAt(view), task: 'move', settings: { level } }, thinking.signal);
    const pause = wait(view.scene.report === undefined && !view.scene.dice?.length ? PAUSE_MS : READING_PAUSE_MS);
    void Promise.all([answer, pause]).then(async ([choice]) => {
      if (model.wasChangedElsewhere) await wait(OTHER_TAB_MS);
      if (thinking.signal.aborted || session.view.version !== view.version) return;
      const played = guarded(() => session.playBotMove(choice.ok ? ok(choice.value.move) : choice));
      // An exception in a game file is the computer's failure too, or it would seem to think for ever.
      if (!played.ok) session.playBotMove(played);
      const isCutShort = choice.ok && choice.value.isTimeLimited && level !== 'max';
      if (isCutShort && cutShort?.game !== game) setCutShort({ game, version: session.view.version });
    });
    return () => thinking.abort();
  }, [view.version, bot]);
  return cutShort?.version === view.version;
}
