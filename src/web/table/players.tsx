import type { ComponentChildren, VNode } from 'preact';
import type { Status } from '../../core/game.ts';
import type { Scene } from '../../core/scene.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import type { SessionView } from '../../session/session.ts';
import type { SceneDifference } from '../../view/difference.ts';
import type { Skin } from '../skins/skin.ts';
import { t, translateName } from '../translate.ts';
import { MeterBar } from './meter.tsx';
import { TrayOfPieces } from './table-top.tsx';
import type { MoveInput } from './use-move-input.ts';
import { sceneText } from './wording.ts';

type PlayersView = Pick<SessionView, 'game' | 'names' | 'scene' | 'score'> & {
  readonly status: Status | SessionView['status'];
};

interface PlayersProps {
  readonly view: PlayersView;
  /** The position that is shown, which may be an earlier one. */
  readonly scene: Scene;
  readonly skin: Skin;
  readonly difference: SceneDifference;
  readonly mover: Seat | undefined;
  /** Whose bar is below the board. */
  readonly nearSeat: Seat;
  /** For the pieces in trays that can be picked. */
  readonly input: MoveInput;
  readonly badge?: ((seat: Seat) => ComponentChildren) | undefined;
  readonly clock?: (seat: Seat) => ComponentChildren;
}

/** A bar for each player, on their side of the board. In a game with no board, these are the whole scene. */
export function Players({ view, scene, skin, difference, mover, nearSeat, input, badge, clock }: PlayersProps): VNode {
  const { names, status } = view;
  const isAtEnd = scene === view.scene && status.kind === 'over' && status.winner !== null;
  return (
    <ul class="players" aria-label={t('web.players')}>
      {SEATS.map((seat) => {
        const changes = difference.meters.filter((change) => change.seat === seat);
        const [name, side] = [translateName(names[seat]), sceneText(view.game.sides?.[seat])];
        const isOwn = (part: { readonly seat: Seat }): boolean => part.seat === seat;
        return (
          <li
            key={seat}
            class="player"
            aria-current={mover === seat || undefined}
            data-seat={seat}
            data-side={seat === nearSeat ? 'near' : 'far'}
            data-hurt={changes.some(({ by }) => by < 0) || undefined}
            data-result={isAtEnd ? (status.winner === seat ? 'won' : 'lost') : undefined}
          >
            <span class="token">{skin.drawToken(seat)}</span>
            <p class="who">
              <bdi title={name}>{name}</bdi>
              <small>
                {side && side !== name && <span>{side}</span>}
                <ScoreOf view={view} seat={seat} />
                {badge?.(seat)}
              </small>
            </p>
            <div class="holdings">
              {input.scene.meters?.filter(isOwn).map((meter) => (
                <MeterBar
                  key={meter.label}
                  meter={meter}
                  owner={names[seat]}
                  change={changes.find(({ label }) => label === meter.label)?.by}
                />
              ))}
              {input.scene.trays?.filter(isOwn).map((tray) => (
                <TrayOfPieces
                  key={tray.label}
                  tray={tray}
                  names={names}
                  skin={skin}
                  picking={input.picking}
                  mover={input.mover}
                />
              ))}
            </div>
            {clock?.(seat)}
          </li>
        );
      })}
    </ul>
  );
}

function ScoreOf({ view: { score }, seat }: { readonly view: PlayersView; readonly seat: Seat }): VNode | null {
  const { wins, draws } = score;
  if (wins[0] + wins[1] + draws === 0) return null;
  const text = draws > 0 ? t('web.won-and-drawn', { wins: wins[seat], draws }) : t('web.won', { wins: wins[seat] });
  return <span class="score">{text}</span>;
}
