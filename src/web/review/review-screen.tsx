import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Comparison, findTurningPoints } from '../../bots/review/compare.ts';
import { judge, lossOf } from '../../bots/review/judgement.ts';
import { describeComparison, describeError } from '../../bots/review/sentences.ts';
import type { Ply } from '../../core/game.ts';
import { describeMoves } from '../../core/moves.ts';
import { numberedLabel, playLine, type Step } from '../../view/line.ts';
import { labelAmong, moveNumber, nameOf } from '../../view/sentences.ts';
import { resultNotes } from '../advice/notes.ts';
import { Button, IconButton } from '../components/button.tsx';
import { keepMistakes } from '../puzzles/mistakes.ts';
import { skinOf } from '../skins/skins.tsx';
import { analyseAction } from '../study/actions.ts';
import { MoveLine } from '../study/move-line.tsx';
import { drawingOfMove } from '../study/shapes-layer.tsx';
import { StudyTable } from '../study/study-table.tsx';
import type { Action } from '../table/actions.tsx';
import { MoveList } from '../table/move-list.tsx';
import { joinSentences } from '../table/prompts.tsx';
import type { Prompt } from '../table/state.ts';
import { t, translate } from '../translate.ts';
import { Graph } from './graph.tsx';
import { mistakesOf, RetryMistakes } from './retry.tsx';
import { Scorecard, symbolOf } from './scorecard.tsx';
import { type Review, type ReviewedGame, useReview } from './use-review.ts';

/**
 * How to open a line for analysis, for a game that has comments or variations of its own. Without an answer, a link to
 * the line's moves is used. `isAside` says that the line has left the game.
 */
export type Analyse = (moves: readonly string[], isAside: boolean) => Pick<Action, 'href' | 'onChoose'> | undefined;

interface ReviewProps {
  readonly game: ReviewedGame;
  readonly analyse?: Analyse | undefined;
  onClose(): void;
}

/** A line that was not played, from the position after `from` moves of the game. */
interface SideLine {
  readonly kind: 'better' | 'punishment';
  readonly from: number;
  readonly steps: readonly Step[];
}

/** What the board shows: the game after `ply` moves, or else some steps of a line that belongs to that move. */
interface Place {
  readonly ply: number;
  readonly aside?: { readonly line: SideLine; readonly count: number };
}

export function ReviewScreen({ game, analyse, onClose }: ReviewProps): VNode {
  const review = useReview(game);
  const [isRetrying, setRetrying] = useState(false);
  /** There is none while the summary is shown. */
  const [place, setPlace] = useState<Place>();
  const isDone = review.progress === 1;
  useEffect(() => {
    if (isDone) keepMistakes(game, mistakesOf(game, review, game.ownSeats));
  }, [isDone]);

  if (isRetrying) return <RetryMistakes game={game} review={review} onClose={() => setRetrying(false)} />;
  return <ReviewTable {...{ game, review, place, setPlace, analyse, onClose }} onRetry={() => setRetrying(true)} />;
}

interface ReviewTableProps extends ReviewProps {
  readonly review: Review;
  readonly place: Place | undefined;
  setPlace(place: Place): void;
  onRetry(): void;
}

function ReviewTable({ game, review, place, setPlace, analyse, onRetry, onClose }: ReviewTableProps): VNode {
  const { rules, history, names } = game;
  const { ply = history.length, aside } = place ?? {};
  const step = aside?.line.steps[aside.count - 1];
  const state = step ? step.state : game.stateAt(ply);
  const scene = useMemo(() => (step ? rules.scene(step.state) : game.sceneAt(ply)), [step, ply]);
  const skin = skinOf(scene);
  const comparison = place && review.moves[ply - 1];
  const lines = comparison && judge(comparison) ? sideLinesOf(game, comparison) : [];

  function goTo(wanted: number): void {
    if (review.reviewed) setPlace({ ply: Math.max(0, Math.min(wanted, history.length)) });
  }
  function showAside(line: SideLine, count: number): void {
    if (count <= line.steps.length) setPlace({ ply, ...(count > 0 && { aside: { line, count } }) });
  }
  const stepBy = (by: number) => (): void => (aside ? showAside(aside.line, aside.count + by) : goTo(ply + by));
  const canGoOn = aside ? aside.count < aside.line.steps.length : ply < history.length;

  const ids = history.map(({ id }) => id);
  const asideIds = aside?.line.steps.slice(0, aside.count).map((each) => each.ply.id) ?? [];
  const linked = aside
    ? { ...game, moves: [...ids.slice(0, aside.line.from), ...asideIds], state }
    : { ...game, moves: ids, state: game.stateAt(history.length) };
  const byLink = analyseAction(linked, { ply: aside ? undefined : ply, names });
  const ownWay = analyse?.(aside ? linked.moves : ids.slice(0, ply), aside !== undefined);
  const prompt = place ? movePrompt(game, review, ply) : summaryPrompt(game, review, goTo);
  const close = <IconButton icon="close" label={t('review.close')} onClick={onClose} />;

  return (
    <StudyTable
      kind="review"
      title={t('review.title', { game: game.game.title })}
      game={game.game}
      options={game.options}
      names={names}
      status={rules.status(state)}
      scene={scene}
      facing={game.facing}
      {...(comparison && !aside && marksOf(game, comparison))}
      prompt={{ ...prompt, controls: [prompt.controls, close] }}
      keys={{ ArrowLeft: stepBy(-1), ArrowRight: stepBy(1), Home: () => goTo(0), End: () => goTo(history.length) }}
      shown={[
        { label: t('study.back'), icon: 'previous', onChoose: aside || ply > 0 ? stepBy(-1) : undefined },
        { label: t('study.forward'), icon: 'next', onChoose: canGoOn ? stepBy(1) : undefined },
        !rules.secrets && {
          label: t('review.retry'),
          icon: 'restart',
          onChoose: review.progress === 1 && !review.problem ? onRetry : undefined,
        },
        byLink && ownWay ? { label: byLink.label, icon: byLink.icon, ...ownWay } : byLink,
      ]}
    >
      {() => (
        <>
          <div class="side-lines">
            {!place && review.moves.some(markOf) && <p class="quiet">{t('review.help')}</p>}
            <dl>
              {lines.map((line) => (
                <div key={line.kind} data-kind={line.kind}>
                  <dt>{t(`review.${line.kind}`)}</dt>
                  <dd>
                    <MoveLine
                      steps={line.steps}
                      shown={aside?.line.kind === line.kind ? aside.count : 0}
                      onChoose={(count) => showAside(line, count)}
                    />
                  </dd>
                </div>
              ))}
            </dl>
          </div>
          <section class="review" aria-label={t('play.review')}>
            <Graph review={review} lastPly={history.length} ply={ply} goTo={goTo} />
            <Scorecard review={review} names={names} skin={skin} ply={place ? ply : 0} goTo={goTo} />
            {review.progress < 1 && <progress aria-label={t('review.progress')} value={review.progress} />}
          </section>
          <MoveList
            state={game}
            skin={skin}
            stepping={{ ply, goTo, isLookingBack: ply < history.length }}
            markOf={(at) => markOf(review.moves[at])}
          />
        </>
      )}
    </StudyTable>
  );
}

function markOf(comparison: Comparison | undefined): VNode | undefined {
  const judgement = comparison && judge(comparison);
  return (
    judgement && (
      <b data-judgement={judgement} role="img" aria-label={t(`review.${judgement}`)} title={t(`review.${judgement}`)}>
        {symbolOf(judgement)}
      </b>
    )
  );
}

/** A game with secrets has none, since its states may lack what a move would need. */
function sideLinesOf({ rules, stateAt }: ReviewedGame, { ply, best, played }: Comparison): SideLine[] {
  if (rules.secrets) return [];
  const lines: SideLine[] = [
    { kind: 'punishment', from: ply + 1, steps: playLine(rules, stateAt(ply + 1), played.replies ?? []) },
    { kind: 'better', from: ply, steps: playLine(rules, stateAt(ply), [best.move, ...(best.replies ?? [])]) },
  ];
  return lines.filter(({ steps }) => steps.length > 0);
}

/** What the board shows of the move that was just played: the result of each choice, or arrows if it was an error. */
function marksOf(
  { rules, stateAt, sceneAt }: ReviewedGame,
  comparison: Comparison,
): Pick<Parameters<typeof StudyTable>[0], 'notes' | 'drawings'> {
  const { ply, played, best, others } = comparison;
  const moveAt = (at: number, id: string | undefined) =>
    describeMoves(rules, stateAt(at)).find((move) => move.id === id);
  const { board } = sceneAt(ply);
  const notes = resultNotes(board, describeMoves(rules, stateAt(ply)), { best, choices: [played, ...others] }, rules);
  if (!judge(comparison)) return { notes };
  const hasResults = notes.size > others.length;
  const reply = rules.secrets || hasResults ? undefined : moveAt(ply + 1, played.replies?.[0]);
  const better = drawingOfMove(board, moveAt(ply, best.move), 'best').filter(({ cells }) => !notes.has(cells[0] ?? ''));
  return { notes, drawings: [...drawingOfMove(sceneAt(ply + 1).board, reply, 'threat'), ...better] };
}

function movePrompt({ rules, history, stateAt }: ReviewedGame, review: Review, ply: number): Prompt {
  const [move, comparison] = [history[ply - 1], review.moves[ply - 1]];
  const say = (sentence: string): Prompt => ({ id: 'review', sentence });
  if (!move) return say(t('play.at-start'));
  if (move.seat === null) return say(t('spoken.roll', { roll: move.label }));
  if (!comparison) return say(t('spoken.played', { player: nameOf(move.seat), move: move.label }));
  const judgement = judge(comparison);
  // Among estimates, a move that is a little better is mostly noise, and would read as a reproach.
  const isWorthNaming = judgement || comparison.best.value.isExact;
  const labelOf = labelAmong(describeMoves(rules, stateAt(ply - 1)));
  const sentences = describeComparison(comparison, labelOf, rules, { namesBest: Boolean(isWorthNaming) });
  return say(judgement ? translate(describeError(judgement, sentences)) : translate(sentences));
}

/** Names the move that decided the game: the loser's last turning point, or else the largest error of all. */
function summaryPrompt({ history, winner }: ReviewedGame, review: Review, goTo: (ply: number) => void): Prompt {
  if (review.problem) return { id: 'review', sentence: translate(review.problem) };
  const points = review.reviewed ? findTurningPoints(review.reviewed) : [];
  const losing = winner === 0 || winner === 1 ? points.findLast(({ seat }) => seat !== winner) : undefined;
  const errors = review.moves.flatMap((move) => (move && judge(move) ? move : []));
  const point = losing ?? errors.sort((a, b) => lossOf(b) - lossOf(a))[0];
  const pending = review.progress < 1 ? t('review.pending') : undefined;
  if (!point) return { id: 'review', sentence: pending ?? t('review.no-errors') };

  const played = history[point.ply] as Ply;
  const move = numberedLabel({
    ...played,
    ...(played.number === undefined && { number: moveNumber(history, point.ply), seat: 0 }),
  });
  const sentence = t(losing ? 'review.losing-move' : 'review.largest-error', { player: nameOf(point.seat), move });
  const controls = (
    <Button primary onClick={() => goTo(point.ply + 1)}>
      {t('review.show')}
    </Button>
  );
  return { id: 'review', sentence: joinSentences(pending, sentence), controls };
}
