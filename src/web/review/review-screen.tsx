import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { judge } from '../../bots/review/judgement.ts';
import { IconButton } from '../components/button.tsx';
import { Sentence } from '../components/sentence.tsx';
import { useScreen } from '../device/history.ts';
import { keepMistakes } from '../puzzles/mistakes.ts';
import { skinOf } from '../skins/skins.tsx';
import { analyseAction } from '../study/actions.ts';
import { MoveLine } from '../study/move-line.tsx';
import { StudyTable } from '../study/study-table.tsx';
import type { Action } from '../table/actions.tsx';
import { MoveList } from '../table/move-list.tsx';
import { t } from '../translate.ts';
import { Graph } from './graph.tsx';
import { markOf, marksOf, type SideLine, sideLinesOf } from './marks.tsx';
import { movePrompt, summaryPrompt } from './prompts.tsx';
import { mistakesOf, RetryMistakes } from './retry.tsx';
import { Scorecard } from './scorecard.tsx';
import { type Review, type ReviewedGame, useKeptPly, useReview } from './use-review.ts';

/**
 * How to open a line for analysis, for a game that has comments or variations of its own. Without an answer, a link to
 * the line's moves is used. `isAside` says that the line has left the game.
 */
export type Analyse = (moves: readonly string[], isAside: boolean) => Pick<Action, 'href' | 'onChoose'> | undefined;

interface ReviewProps {
  readonly game: ReviewedGame;
  /** With `null`, the review does not lead to the analysis board. */
  readonly analyse?: Analyse | null | undefined;
  /** What has happened at the table meanwhile, such as an offer of a rematch. */
  readonly news?: string | undefined;
  onClose(): void;
}

/** What the board shows: the game after `ply` moves, or else some steps of a line that belongs to that move. */
interface Place {
  readonly ply: number;
  readonly aside?: { readonly line: SideLine; readonly count: number };
}

export function ReviewScreen({ game, analyse, news, onClose }: ReviewProps): VNode {
  const review = useReview(game);
  const retry = useScreen('retry');
  /** There is none while the summary is shown. */
  const [place, setPlace] = useState<Place>();
  useKeptPly(game, review, place?.ply, (ply) => setPlace({ ply }));
  const isDone = review.progress === 1;
  useEffect(() => {
    if (isDone) keepMistakes(game, mistakesOf(game, review, game.ownSeats));
  }, [isDone]);

  const notice = news !== undefined && (
    <p class="notice" role="status" data-calm>
      <Sentence text={news} names={game.names} />
    </p>
  );
  if (retry.isOpen && isDone) return <RetryMistakes {...{ game, review, notice }} onClose={retry.close} />;
  return <ReviewTable {...{ game, review, notice, place, setPlace, analyse, onClose }} onRetry={retry.open} />;
}

interface ReviewTableProps extends ReviewProps {
  readonly review: Review;
  readonly notice: VNode | false;
  readonly place: Place | undefined;
  setPlace(place: Place): void;
  onRetry(): void;
}

function ReviewTable({ game, review, notice, place, setPlace, analyse, onRetry, onClose }: ReviewTableProps): VNode {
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
  // An error is analysed from the position before it, where another move can be tried.
  const analysedPly = comparison && judge(comparison) ? ply - 1 : ply;
  const byLink = analyse !== null && analyseAction(linked, { ply: aside ? undefined : analysedPly, names });
  const ownWay = analyse?.(aside ? linked.moves : ids.slice(0, analysedPly), aside !== undefined);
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
          {notice}
          <div class="side-lines">
            {!place && review.moves.some(markOf) && (
              <p class="quiet">
                <span>{t('review.help')}</span>
                <span>{t('review.legend')}</span>
              </p>
            )}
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
