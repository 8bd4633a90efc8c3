import { useEffect, useState } from 'preact/hooks';
import type { Assessment } from '../../bots/assess.ts';
import { describeHint } from '../../bots/review/sentences.ts';
import type { MoveInfo } from '../../core/game.ts';
import { messageOf, type Result } from '../../core/result.ts';
import { askComputer } from '../computer/ask.ts';
import { type PickNote, positionAt, type TableState } from '../table/state.ts';
import { moveTextAmong } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import { bestMoveNotes } from './notes.ts';

interface Hint {
  readonly sentence?: string;
  readonly move?: MoveInfo | undefined;
  readonly notes?: ReadonlyMap<string, PickNote>;
  ask(): void;
}

/** Asks the computer for a good move when `ask` is called. Any change to the match clears the hint. */
export function useHint(state: TableState): Hint {
  const [request, setRequest] = useState<{ state: TableState; answer?: Result<Assessment> }>();
  const current = request?.state === state ? request : undefined;
  const isThinking = current !== undefined && !current.answer;
  useEffect(() => {
    if (!isThinking) return undefined;
    const search = new AbortController();
    void askComputer({ ...positionAt(state), task: 'assess', settings: {} }, search.signal).then((answer) =>
      setRequest({ state, answer }),
    );
    return () => search.abort();
  }, [isThinking, state]);

  const answer = current?.answer;
  const ask = (): void => setRequest(answer?.ok ? current : { state });
  if (isThinking) return { ask, sentence: t('web.hint-pending') };
  if (!answer) return { ask };
  if (!answer.ok) return { ask, sentence: translate(messageOf(answer.error)) };
  const { best } = answer.value;
  const move = state.legalMoves.find(({ id }) => id === best.move);
  return {
    ask,
    move,
    sentence: translate(describeHint(best, moveTextAmong(state.legalMoves), state.rules)),
    notes: bestMoveNotes(move?.picks ?? []),
  };
}
