import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Analysis } from '../../analysis/analysis.ts';
import { exactRating, forOpponent, type Rating } from '../../bots/rating.ts';
import { percentOf } from '../../bots/review/sentences.ts';
import type { Rules } from '../../core/game.ts';
import type { BySeat } from '../../core/seat.ts';
import { playLine } from '../../view/line.ts';
import { ProblemText } from '../components/fields.tsx';
import type { Skin } from '../skins/skin.ts';
import { MoveLine } from '../study/move-line.tsx';
import { pageLanguage, t, translateName } from '../translate.ts';
import { type EngineView, LINES_SHOWN } from './use-engine.ts';

interface EnginePanelProps {
  readonly analysis: Analysis;
  readonly state: unknown;
  readonly engine: EngineView;
  readonly names: BySeat<string>;
  readonly skin: Skin;
  onPlay(moves: readonly string[]): void;
}

/** In plies. More would not fit in a row. */
const MAX_LINE_LENGTH = 12;

/** The evaluation bar, and the best lines. Choosing a move of a line plays the line up to there. */
export function EnginePanel({ analysis: { rules }, state, engine, names, skin, onPlay }: EnginePanelProps): VNode {
  const { answer, isThinking } = engine;
  const assessment = answer?.ok ? answer.value : undefined;
  const lines = useMemo(
    () =>
      (assessment?.lines ?? []).slice(0, LINES_SHOWN).map(({ move, value, replies = [] }) => ({
        value: assessment?.seat === 0 ? value : forOpponent(value),
        steps: playLine(rules, state, [move, ...replies].slice(0, MAX_LINE_LENGTH)),
      })),
    [assessment],
  );
  const value = lines[0]?.value ?? finalValue(rules, state);
  // The bar keeps its place until the next position has a value, or it would jump to the middle at every move.
  const share = useRef(0.5);
  share.current = value?.share ?? share.current;
  const percent = Math.round(100 * share.current);

  return (
    <section class="engine" aria-label={t('board.computer')}>
      <div class="evaluation">
        <span class="token">{skin.drawToken(0)}</span>
        {/* biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be animated or given a midline */}
        <div
          role="meter"
          class="evaluation-bar"
          aria-label={t('board.evaluation', { name: names[0] })}
          aria-valuenow={percent}
          style={{ '--share': `${percent}%` }}
        />
        <span class="token">{skin.drawToken(1)}</span>
        <small data-thinking={isThinking || undefined}>{describeSearch(engine, value)}</small>
      </div>
      <ol class="engine-lines">
        {lines.map((line, rank) => (
          <li key={rank}>
            <Value value={line.value} rules={rules} names={names} skin={skin} />
            <MoveLine
              steps={line.steps}
              onChoose={(count) => onPlay(line.steps.slice(0, count).map(({ ply }) => ply.id))}
            />
          </li>
        ))}
      </ol>
      <ProblemText problem={answer?.ok === false ? answer.error : undefined} />
    </section>
  );
}

function finalValue(rules: Rules, state: unknown): Rating | undefined {
  const status = rules.status(state);
  if (status.kind !== 'over') return undefined;
  return exactRating(status.winner === null ? 'draw' : (['win', 'loss'] as const)[status.winner]);
}

function describeSearch({ answer, isThinking }: EngineView, value: Rating | undefined): string {
  const depth = answer?.ok ? answer.value.depth : undefined;
  if (!isThinking && value?.isExact) return t('board.exact');
  if (depth) return t('board.depth', { depth });
  return isThinking ? t('board.thinking') : '';
}

interface ValueProps extends Pick<EnginePanelProps, 'names' | 'skin'> {
  /** For seat 0. */
  readonly value: Rating;
  readonly rules: Rules;
}

/** A lead has a sign, as in chess programs: plus favours the first player. Other values show the leader's token. */
function Value({ value, rules, names, skin }: ValueProps): VNode {
  const { share, isExact, lead, moves } = value;
  if (lead !== undefined) {
    const format = { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
    return <b class="value">{new Intl.NumberFormat(pageLanguage().locale, format).format(lead / 100)}</b>;
  }
  if (isExact && share === 0.5) return <b class="value">{t('board.draw')}</b>;
  const leader = share >= 0.5 ? 0 : 1;
  const win =
    moves === undefined ? t('board.wins') : t(rules.isWonByMate ? 'board.mate-in' : 'board.wins-in', { moves });
  return (
    <b class="value">
      <span class="token">{skin.drawToken(leader)}</span>
      <bdi class="visually-hidden">{translateName(names[leader])} </bdi>
      {isExact ? win : t('study.percent', { percent: percentOf(leader === 0 ? value : forOpponent(value)) })}
    </b>
  );
}
