import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { type BySeat, opponent, SEATS, type Seat, swapSeats, withSeat } from '../../core/seat.ts';
import { defaultName } from '../../match/names.ts';
import type { SessionView } from '../../session/session.ts';
import { sideName } from '../../view/sentences.ts';
import { IconButton } from '../components/button.tsx';
import { NameField, SelectField } from '../components/fields.tsx';
import type { FormProblem } from '../components/form-problem.ts';
import { botOfChoice, choiceOfBot, DEFAULT_LEVEL, levelChoices, levelHelp } from '../computer/levels.ts';
import { t, translate, translateName } from '../translate.ts';
import type { LocalPageModel } from './local-page-model.ts';

/** Who plays, as a form holds it. */
interface PlayerChoices {
  /** The computer's level, as `levelChoices` has it, or `null` against a friend. */
  readonly level: string | null;
  /** The side to play against the computer. */
  readonly side: Seat | 'either';
  /** As they were entered, by the seats that the people have now. */
  readonly names: BySeat<string>;
  /** Which of the two names is that of the person who would play the computer. */
  readonly own: Seat;
}

export function playersAt({ session }: LocalPageModel, { ownSeats, computers }: SessionView): PlayerChoices {
  // Of two people, "you" is the one who began the series in the first seat, wherever they sit now.
  const own = ownSeats.length === 1 ? (ownSeats[0] as Seat) : session.series.firstPersonsSeat;
  const bot = computers[opponent(own)];
  return { level: bot && choiceOfBot(bot), side: own, names: session.series.enteredNames, own };
}

/** The names and the computers by seat. A side that was left to chance is drawn here. */
export function seatPlayers(
  gameId: string,
  { level, side, names, own }: PlayerChoices,
): {
  readonly names: BySeat<string>;
  readonly computers: BySeat<string | null>;
} {
  if (level === null) return { names, computers: [null, null] };
  const seat = side === 'either' ? (Math.random() < 0.5 ? 0 : 1) : side;
  return {
    names: seat === own ? names : swapSeats(names),
    computers: withSeat([null, null], opponent(seat), botOfChoice(gameId, level)),
  };
}

interface PlayerFieldsProps {
  readonly model: LocalPageModel;
  readonly value: PlayerChoices;
  readonly onChange: (value: PlayerChoices) => void;
  /** Set where the opponent and the sides can no longer change. */
  readonly onlyNames?: boolean;
  /** Set for a game that has not begun, in which the sides can be drawn or exchanged. */
  readonly isNewGame?: boolean;
  /** The level to offer if the computer is chosen. */
  readonly lastLevel?: string;
  readonly problem?: FormProblem | undefined;
}

export function PlayerFields(props: PlayerFieldsProps): VNode {
  const { model, value, onChange, onlyNames, isNewGame } = props;
  const { level, side, names, own } = value;
  const group = useId();
  const lastLevel = useRef(props.lastLevel ?? DEFAULT_LEVEL);
  lastLevel.current = level ?? lastLevel.current;
  const opponents = [
    { text: t('local.friend'), isChosen: level === null, level: null },
    { text: t('local.the-computer'), isChosen: level !== null, level: lastLevel.current },
  ];
  const sides = SEATS.map((seat) => [String(seat), translate(sideName(model.game, seat))] as const);
  const help = level && levelHelp(model.game, level);
  const canExchange = isNewGame && level === null && names[0] !== names[1];

  return (
    <>
      {!onlyNames && (
        <fieldset class="segments">
          <legend class="visually-hidden">{t('web.opponent')}</legend>
          {opponents.map((each) => (
            <label key={each.text}>
              <input
                type="radio"
                name={group}
                checked={each.isChosen}
                onChange={() => onChange({ ...value, level: each.level })}
              />
              {each.text}
            </label>
          ))}
        </fieldset>
      )}
      {!onlyNames && level !== null && (
        <div class="pair">
          <SelectField
            label={t('local.level')}
            value={level}
            onChange={(chosen) => onChange({ ...value, level: chosen })}
            choices={levelChoices(model.game)}
          />
          <SelectField
            label={t('web.you-play')}
            value={String(side)}
            onChange={(chosen) =>
              onChange({ ...value, side: SEATS.find((seat) => String(seat) === chosen) ?? 'either' })
            }
            choices={isNewGame ? [...sides, ['either', t('local.either-side')]] : sides}
          />
        </div>
      )}
      {!onlyNames && help && <p class="quiet">{help}</p>}
      <div class="pair">
        {(level === null ? SEATS : [own]).map((seat) => (
          <NameField
            key={seat}
            {...nameFieldText(model, seat)}
            {...(level !== null && { label: t('web.your-name') })}
            problem={props.problem?.name === seat ? translate(props.problem.message) : undefined}
            value={names[seat]}
            onChange={(name) => onChange({ ...value, names: withSeat(names, seat, name) })}
          />
        ))}
        {isNewGame && level === null && (
          <IconButton
            icon="exchange"
            label={t('local.change-sides')}
            disabled={!canExchange}
            onClick={() => onChange({ ...value, names: swapSeats(names), own: opponent(own) })}
          />
        )}
      </div>
    </>
  );
}

/** The label and the placeholder of the field for a seat's name. */
export function nameFieldText(
  { game, session }: LocalPageModel,
  seat: Seat,
): { readonly label: string; readonly placeholder: string } {
  const player = defaultName(seat, session.match.players.isSwapped);
  const side = game.sides?.[seat];
  return {
    label: side ? t('local.name-and-side', { player, side }) : t('local.name', { player }),
    placeholder: translateName(player),
  };
}
