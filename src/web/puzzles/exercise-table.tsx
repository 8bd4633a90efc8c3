import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game, MoveInfo } from '../../core/game.ts';
import { describeMoves } from '../../core/moves.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import { guarded } from '../../match/replay.ts';
import {
  type Attempt,
  applyRating,
  playMove,
  playReply,
  retry,
  reveal,
  startAttempt,
  stateAfter,
} from '../../puzzles/attempt.ts';
import type { Exercise } from '../../puzzles/exercise.ts';
import type { Step } from '../../view/line.ts';
import { bestMoveNotes } from '../advice/notes.ts';
import { Button } from '../components/button.tsx';
import { askComputer } from '../computer/ask.ts';
import { playSound } from '../device/sound.ts';
import { analyseAction } from '../study/actions.ts';
import { MoveLine } from '../study/move-line.tsx';
import { drawingOfMove } from '../study/shapes-layer.tsx';
import { namesOrSides, StudyTable } from '../study/study-table.tsx';
import type { Action, ActionList } from '../table/actions.tsx';
import { TypedMove } from '../table/typed-move.tsx';
import { asSentence, spokenMove } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import { attemptSentence } from './sentences.ts';

/** An exercise is `missed` from the first wrong move or help, until it is `over`. */
export type Stage = 'missed' | 'over';

interface ExerciseTableProps {
  readonly game: Game;
  readonly title: string;
  /** Another exercise needs another `key`. */
  readonly exercise: Exercise;
  /** See `AnalysisHeader.position`. */
  readonly position?: string | undefined;
  /** How far an earlier visit got with it. */
  readonly stage?: Stage | undefined;
  readonly extraAction?: Action;
  readonly inMenu?: ActionList;
  /** Called once: when the exercise is solved unaided, or at the first wrong move or help. */
  onResult(isSolved: boolean): void;
  onStage?(stage: Stage): void;
  onNext(): void;
  /** Says where this exercise stands among the others. */
  readonly children?: ComponentChildren;
}

/** Long enough to see one's own move before the reply. */
const REPLY_DELAY_MS = 450;
/** A puzzle's wrong move only needs a refutation, whereas another answer to a mistake has to be judged. */
const REFUTATION_MS = 400;
const JUDGEMENT_MS = 1200;

export function ExerciseTable(props: ExerciseTableProps): VNode {
  const { game, exercise, onResult, onNext } = props;
  const { rules, options, seat, mistake, solution } = exercise;
  const [attempt, setAttempt] = useState(() => resumeAttempt(exercise, props.stage));
  /** The step for which a hint was asked. */
  const [hinted, setHinted] = useState<number>();
  const { phase, steps, shown, isClean } = attempt;
  const problem = useAnswers(game, attempt, setAttempt);
  const state = stateAfter(attempt, shown);
  const { scene, moves } = useMemo(() => ({ scene: rules.scene(state), moves: describeMoves(rules, state) }), [state]);
  const isOver = phase === 'solved' || phase === 'revealed';

  const hasReported = useRef(props.stage !== undefined);
  useEffect(() => {
    if (isClean && !isOver) return;
    if (!hasReported.current) onResult(isClean);
    hasReported.current = true;
    props.onStage?.(isOver ? 'over' : 'missed');
  }, [isClean, isOver]);
  useEffect(() => {
    if (phase === 'solved' || phase === 'wrong') playSound(phase === 'solved' ? 'end' : 'refuse');
  }, [phase]);

  function onMove(text: string): Problem | undefined {
    const played = guarded(() => playMove(attempt, text));
    if (played.ok) setAttempt(played.value);
    return played.ok ? undefined : played.error;
  }
  function show(count: number): void {
    if (count >= 0 && count <= steps.length && (isOver || phase === 'wrong')) setAttempt({ ...attempt, shown: count });
  }
  function askHint(): void {
    setHinted(steps.length);
    setAttempt({ ...attempt, isClean: false });
  }

  const isSolving = phase === 'solving';
  const moveOf = (id: string | undefined): MoveInfo | undefined => moves.find((move) => move.id === id);
  const hint = isSolving && hinted === steps.length ? moveOf(solution[steps.length]) : undefined;
  const tryAgain = (
    <Button primary onClick={() => setAttempt(retry(attempt))}>
      {t('play.try-again')}
    </Button>
  );
  const next = (
    <Button primary onClick={onNext}>
      {t('puzzles.next')}
    </Button>
  );
  const line = { game, rules, options, position: props.position, state: stateAfter(attempt, steps.length) };
  const ids = [...exercise.moves, ...steps.map(({ ply }) => ply.id)];
  const stepActions: ActionList = [
    { label: t('study.back'), icon: 'previous', onChoose: shown > 0 ? () => show(shown - 1) : undefined },
    { label: t('study.forward'), icon: 'next', onChoose: shown < steps.length ? () => show(shown + 1) : undefined },
  ];
  const giveUp: Action = { label: t('puzzles.solution'), icon: 'resign', onChoose: () => setAttempt(reveal(attempt)) };
  const actions: ActionList = isOver
    ? [...stepActions, analyseAction({ ...line, moves: ids }, { ply: exercise.moves.length + shown })]
    : [
        ...(phase === 'wrong'
          ? stepActions
          : [{ label: t('play.hint'), icon: 'hint', onChoose: isSolving ? askHint : undefined } as const]),
        giveUp,
      ];
  const lastPly = (steps[shown - 1] as Step | undefined)?.ply;

  return (
    <StudyTable
      kind="exercise"
      title={props.title}
      game={game}
      options={options}
      names={namesOrSides(game)}
      status={rules.status(state)}
      scene={scene}
      facing={seat}
      input={isSolving ? { rules, state, moves, onMove } : undefined}
      notes={hint && bestMoveNotes(hint.picks.slice(0, 1))}
      drawings={shown === 0 && !isOver ? drawingOfMove(scene.board, moveOf(mistake?.played.move), 'threat') : []}
      narration={lastPly && asSentence(spokenMove(lastPly))}
      prompt={{
        id: isOver || phase === 'wrong' ? phase : 'solving',
        sentence: problem ?? attemptSentence(game, attempt, hint),
        controls: isOver ? next : (phase === 'wrong' || problem) && tryAgain,
      }}
      keys={{ ArrowLeft: () => show(shown - 1), ArrowRight: () => show(shown + 1) }}
      shown={[...actions, props.extraAction]}
      inMenu={props.inMenu}
    >
      {(picking) => (
        <section class="moves exercise" aria-label={t('web.moves')} data-phase={phase}>
          <div class="moves-layout">
            <div class="exercise-notes">
              <MoveLine steps={steps} shown={shown} onChoose={show} />
              {props.children}
            </div>
            {scene.board?.pickBy === 'piece' && <TypedMove disabled={!isSolving} onText={picking.onText} />}
          </div>
        </section>
      )}
    </StudyTable>
  );
}

function resumeAttempt(exercise: Exercise, stage: Stage | undefined): Attempt {
  const attempt = { ...startAttempt(exercise), isClean: stage === undefined };
  return stage === 'over' ? reveal(attempt) : attempt;
}

/** Plays the defender's replies, and has the computer rate a move that is not the solution. Returns any failure. */
function useAnswers(game: Game, attempt: Attempt, setAttempt: (attempt: Attempt) => void): string | undefined {
  const [failure, setFailure] = useState<{ readonly attempt: Attempt; readonly problem: Problem }>();
  useEffect(() => {
    const { phase, steps, exercise } = attempt;
    if (phase === 'replying') {
      const timer = setTimeout(() => setAttempt(playReply(attempt)), REPLY_DELAY_MS);
      return () => clearTimeout(timer);
    }
    if (phase !== 'checking') return undefined;
    const search = new AbortController();
    const { id } = (steps.at(-1) as Step).ply;
    const settings = { only: [id], lines: 1, estimateTime: exercise.puzzle ? REFUTATION_MS : JUDGEMENT_MS };
    const position = { game, options: exercise.options, state: stateAfter(attempt, steps.length - 1) };
    void askComputer({ ...position, task: 'assess', settings }, search.signal).then((answer) => {
      if (answer.ok) setAttempt(applyRating(attempt, answer.value.best));
      else setFailure({ attempt, problem: answer.error });
    });
    return () => search.abort();
  }, [attempt]);
  return failure?.attempt === attempt ? translate(messageOf(failure.problem)) : undefined;
}
