import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { GameInfo } from '../../core/game.ts';
import type { OptionSpec, OptionValue } from '../../core/options.ts';
import type { Seat } from '../../core/seat.ts';
import { defaultName } from '../../match/names.ts';

interface NameFieldProps {
  readonly game: GameInfo;
  readonly seat: Seat;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function NameField({ game, seat, value, onChange }: NameFieldProps): VNode {
  return (
    <label class="field">
      <span>
        {defaultName(seat)}'s name{game.sides && ` (${game.sides[seat]})`}
      </span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        placeholder={defaultName(seat)}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface OptionFieldProps {
  readonly spec: OptionSpec;
  readonly value: OptionValue;
  /** Text that is not a whole number is passed on as it is, for validation to name. */
  readonly onChange: (value: OptionValue) => void;
}

/** The control for a declared option. */
export function OptionField(props: OptionFieldProps): VNode {
  const { spec } = props;
  const id = useId();
  return (
    <div class="field" data-kind={spec.kind}>
      <label for={id}>{spec.label}</label>
      {optionControl(props, { id, 'aria-describedby': spec.help && `${id}-help` })}
      {spec.help && <small id={`${id}-help`}>{spec.help}</small>}
    </div>
  );
}

function optionControl(
  { spec, value, onChange }: OptionFieldProps,
  naming: { readonly id: string; readonly 'aria-describedby': string | undefined },
): VNode {
  if (spec.kind === 'boolean') {
    return (
      <button {...naming} type="button" role="switch" aria-checked={value === true} onClick={() => onChange(!value)} />
    );
  }
  if (spec.kind === 'choice') {
    return (
      <select {...naming} value={String(value)} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {spec.choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  if (spec.kind === 'text') {
    return (
      <input
        {...naming}
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={String(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    );
  }
  return (
    <input
      {...naming}
      type="number"
      min={spec.min}
      max={spec.max}
      // Left to the browser, since writing "00" back as "0" would move the caret.
      defaultValue={String(value)}
      onInput={({ currentTarget: { value: text } }) => onChange(/^-?\d+$/.test(text) ? Number(text) : text)}
    />
  );
}
