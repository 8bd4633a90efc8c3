import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Comparisons } from '../../bots/review/compare.ts';
import { judge } from '../../bots/review/judgement.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import { type Exercise, mistakeAt } from '../../puzzles/exercise.ts';
import { nameOf } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { Sentence } from '../components/sentence.tsx';
import { ExerciseTable } from '../puzzles/exercise-table.tsx';
import { keepMistakes } from '../puzzles/mistakes.ts';
import { StudyTable } from '../study/study-table.tsx';
import type { Action } from '../table/actions.tsx';
import { t } from '../translate.ts';
import type { ReviewedGame } from './use-review.ts';

interface RetryProps {
  readonly game: ReviewedGame;
  readonly review: Comparisons;
  readonly notice: VNode | false;
  onClose(): void;
}

/** Some seats' mistakes and blunders, as exercises. With `includesSmall`, their inaccuracies too. */
export function mistakesOf(
  game: ReviewedGame,
  { moves }: Comparisons,
  seats: readonly Seat[],
  includesSmall = false,
): Exercise[] {
  const { rules, options, history } = game;
  if (rules.secrets) return [];
  return moves.flatMap((move) => {
    const judgement = move && seats.includes(move.seat) ? judge(move) : undefined;
    if (!move || !judgement || (judgement === 'inaccuracy' && !includesSmall)) return [];
    const { ply, seat, played, best } = move;
    const before = history.slice(0, ply).map(({ id }) => id);
    const start = { rules, options, moves: before, state: game.stateAt(ply), seat };
    const exercise = mistakeAt(start, { options, moves: before, played, best });
    return exercise.ok ? exercise.value : [];
  });
}

/** Goes through one player's mistakes with the answers hidden. If it is not clear who is asking, that comes first. */
export function RetryMistakes({ game, review, notice, onClose }: RetryProps): VNode {
  const [seat, setSeat] = useState(game.ownSeats.length === 1 ? game.ownSeats[0] : undefined);
  const [results, setResults] = useState<readonly boolean[]>([]);
  const [index, setIndex] = useState(0);
  const exercises = useMemo(() => {
    const serious = mistakesOf(game, review, seat === undefined ? [] : [seat]);
    return serious.length > 0 || seat === undefined ? serious : mistakesOf(game, review, [seat], true);
  }, [seat]);
  const lastScene = useMemo(() => game.sceneAt(game.history.length), [game]);
  const exercise = exercises[index];
  const title = t('review.title', { game: game.game.title });
  const back: Action = { label: t('review.back'), icon: 'close', onChoose: onClose };

  if (exercise) {
    return (
      <ExerciseTable
        key={index}
        game={game.game}
        title={title}
        exercise={exercise}
        position={game.position}
        extraAction={back}
        onResult={(isSolved) => setResults([...results, isSolved])}
        onNext={() => setIndex(index + 1)}
      >
        {notice}
        <p class="quiet">{t('review.mistake-of', { number: index + 1, count: exercises.length })}</p>
      </ExerciseTable>
    );
  }

  function choose(chosen: Seat): void {
    keepMistakes(game, mistakesOf(game, review, [chosen]));
    setSeat(chosen);
  }
  const found = results.filter(Boolean).length;
  const prompt =
    seat === undefined
      ? {
          id: 'whose',
          sentence: t('review.whose-mistakes'),
          controls: SEATS.map((each) => (
            <Button key={each} primary onClick={() => choose(each)}>
              <Sentence text={nameOf(each)} names={game.names} />
            </Button>
          )),
        }
      : {
          id: 'retried',
          sentence:
            exercises.length === 0
              ? t('review.no-mistakes', { player: nameOf(seat) })
              : t('review.retried', { found, count: exercises.length }),
          controls: (
            <Button primary onClick={onClose}>
              {t('review.back-to-review')}
            </Button>
          ),
        };
  return (
    <StudyTable
      kind="exercise"
      title={title}
      game={game.game}
      options={game.options}
      names={game.names}
      status={game.rules.status(game.stateAt(game.history.length))}
      scene={lastScene}
      facing={seat ?? game.facing}
      prompt={prompt}
      shown={[back]}
    >
      {() => notice}
    </StudyTable>
  );
}
