import type { VNode } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import { createRules, type Game } from '../../core/game.ts';
import type { Puzzle } from '../../core/puzzle.ts';
import { messageOf, type Result } from '../../core/result.ts';
import { botMessage } from '../../i18n/en/bots.ts';
import type { Message } from '../../i18n/message.ts';
import type { Exercise } from '../../puzzles/exercise.ts';
import { dayNumber } from '../../puzzles/selection.ts';
import { Button } from '../components/button.tsx';
import { ErrorMessage, Page } from '../components/page.tsx';
import { readHistoryState, writeHistoryState } from '../device/history.ts';
import { pageLink } from '../site.ts';
import { pageLanguage, t, translate } from '../translate.ts';
import { ExerciseTable, type Stage } from './exercise-table.tsx';
import { PuzzleSequence, parseMode } from './sequence.ts';
import { SetDialog } from './set-dialog.tsx';
import { puzzleSourceOf } from './source.ts';

/** The exercise on the board. `number` counts them, and the one of a set is its place there. */
interface Current {
  readonly number: number;
  readonly exercise: Result<Exercise | undefined> | 'pending';
  readonly placeInSet: number;
  readonly ratingBefore: number;
  readonly stage?: Stage | undefined;
}

/** What the browser's history keeps of the puzzle on the board, for a reload or a return from the analysis board. */
interface Visit extends Omit<Current, 'exercise'> {
  readonly puzzle: Puzzle;
  readonly day: number;
}

export async function loadPuzzlesPage(game: Game): Promise<VNode> {
  const mode = parseMode(new URLSearchParams(location.search));
  const rules = createRules(game);
  if (!mode.ok) return <Refusal game={game} message={messageOf(mode.error)} />;
  if (rules.ok && rules.value.secrets) {
    return <Refusal game={game} message={botMessage('bots.no-puzzles-with-secrets', { game: game.title })} />;
  }
  return <PuzzlesPage sequence={new PuzzleSequence(game, mode.value, await puzzleSourceOf(game))} />;
}

function Refusal({ game, message }: { readonly game: Game; readonly message: Message | string }): VNode {
  return (
    <Page title={t('puzzles.title', { game: game.title })}>
      <ErrorMessage message={message} />
    </Page>
  );
}

function PuzzlesPage({ sequence }: { readonly sequence: PuzzleSequence }): VNode {
  const { game, mode } = sequence;
  const title = t('puzzles.title', { game: game.title });
  const [current, setCurrent] = useState<Current>({ number: 0, exercise: 'pending', placeInSet: 0, ratingBefore: 0 });
  const [showsSetDialog, setShowsSetDialog] = useState(false);
  const [, rerender] = useReducer((count: number, _: undefined) => count + 1, 0);

  async function goOn(): Promise<void> {
    const next = {
      number: current.number + 1,
      placeInSet: sequence.results.length + 1,
      ratingBefore: sequence.progress.rating,
    };
    // A puzzle that is at hand arrives before the next paint, so the notice shows only if there is a wait.
    const timer = setTimeout(() => setCurrent({ ...next, exercise: 'pending' }), 0);
    const exercise = await sequence.next();
    clearTimeout(timer);
    setCurrent({ ...next, exercise });
    keepVisit({ ...next, exercise });
  }
  useEffect(() => {
    const visit = readHistoryState<Visit>('puzzle');
    const exercise = visit?.day === dayNumber(new Date()) ? sequence.resume(visit.puzzle) : undefined;
    if (visit && exercise?.ok) setCurrent({ ...visit, exercise });
    else void goOn();
  }, []);

  const modes = <Modes sequence={sequence} onSet={() => setShowsSetDialog(true)} />;
  const dialog = showsSetDialog && <SetDialog game={game} onClose={() => setShowsSetDialog(false)} />;
  const exercise = current.exercise !== 'pending' && current.exercise.ok ? current.exercise.value : undefined;
  if (exercise) {
    return (
      <Page title={title} isTable>
        <ExerciseTable
          key={current.number}
          game={game}
          title={title}
          exercise={exercise}
          stage={current.stage}
          onStage={(stage) => keepVisit({ ...current, stage })}
          onResult={(isSolved) => {
            sequence.record(exercise, isSolved);
            rerender(undefined);
          }}
          onNext={() => void goOn()}
        >
          <p class="quiet standing">{describeStanding(sequence, current, exercise)}</p>
          {modes}
        </ExerciseTable>
        {dialog}
      </Page>
    );
  }

  function restartSet(): void {
    sequence.restartSet();
    void goOn();
  }
  const isSetOver = mode.kind === 'set' && sequence.results.length > 0 && current.exercise !== 'pending';
  return (
    <Page title={title}>
      <section class="card message-card">
        <p role="status">{describeWait(sequence, current)}</p>
        {isSetOver && (
          <div class="buttons">
            <Button onClick={restartSet}>{t('puzzles.restart-set')}</Button>
          </div>
        )}
        {modes}
      </section>
      {dialog}
    </Page>
  );
}

function keepVisit({ exercise, ...place }: Current): void {
  const puzzle = exercise !== 'pending' && exercise.ok ? exercise.value?.puzzle : undefined;
  const visit: Visit | undefined = puzzle && { ...place, puzzle, day: dayNumber(new Date()) };
  writeHistoryState('puzzle', visit);
}

function describeWait(sequence: PuzzleSequence, { exercise }: Current): string {
  if (exercise === 'pending') return t('puzzles.searching');
  return exercise.ok ? sequence.endMessage : translate(messageOf(exercise.error));
}

function describeStanding(
  sequence: PuzzleSequence,
  { placeInSet, ratingBefore }: Current,
  { puzzle }: Exercise,
): string {
  if (!puzzle) return t('puzzles.own-mistake');
  if (sequence.mode.kind === 'set') return t('puzzles.place-in-set', { number: placeInSet, count: sequence.setSize });
  const { rating, solved } = sequence.progress;
  const change = new Intl.NumberFormat(pageLanguage().locale, { signDisplay: 'always' }).format(rating - ratingBefore);
  const own = rating === ratingBefore ? String(rating) : `${rating} (${change})`;
  return t('puzzles.standing', { puzzle: String(puzzle.rating), rating: own, solved });
}

function Modes({ sequence, onSet }: { readonly sequence: PuzzleSequence; onSet(): void }): VNode {
  const { game, mode, mistakeCount } = sequence;
  const page = pageLink('puzzles', game.id);
  const links = [
    { kind: 'practice', href: page, text: t('puzzles.practice') },
    { kind: 'daily', href: `${page}?daily`, text: t('puzzles.daily') },
    { kind: 'mistakes', href: `${page}?mistakes`, text: t('puzzles.mistakes', { count: mistakeCount }) },
  ];
  return (
    <nav class="tabs" aria-label={t('puzzles.modes')}>
      {links.map(({ kind, href, text }) => (
        <a key={kind} href={href} aria-current={kind === mode.kind ? 'page' : undefined}>
          {text}
        </a>
      ))}
      <button type="button" aria-current={mode.kind === 'set' ? 'page' : undefined} onClick={onSet}>
        {t('puzzles.class-set')}
      </button>
    </nav>
  );
}
