import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import type { TimeControl } from '../../core/time-control.ts';
import { CLOCK_LIMITS } from '../../core/time-control.ts';
import { type ClockNumber, whyBadClockNumber } from '../../match/clock.ts';
import { describeTimeControl } from '../../view/sentences.ts';
import { t, translate } from '../translate.ts';
import { Field, SelectField } from './fields.tsx';

const PRESETS: readonly TimeControl[] = [
  { minutes: 1, increment: 0 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 3 },
  { minutes: 10, increment: 5 },
  { minutes: 30, increment: 20 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
];
const NONE = '';
const OTHER = 'other';
const FIRST_OTHER = { minutes: 15, increment: 10 };

interface ClockFieldProps {
  readonly value: TimeControl | null;
  /** A number that was typed is passed on even if it is out of range, and a blank one as `NaN`. */
  readonly onChange: (value: TimeControl | null) => void;
  readonly allowsDays: boolean;
}

/** The choice of a time control: a usual one, or any minutes and increment. It marks a number that is out of range. */
export function ClockField({ value, onChange, allowsDays }: ClockFieldProps): VNode {
  // Without this, typing the numbers of a preset would close the fields.
  const [hasChosenOther, setHasChosenOther] = useState(false);
  const presets = PRESETS.filter((preset) => allowsDays || !('days' in preset));
  const index = presets.findIndex((preset) => value && isSameClock(preset, value));
  const other = value && 'minutes' in value && (hasChosenOther || index < 0) ? value : undefined;
  const presetChoice = index < 0 ? NONE : String(index);

  function choose(choice: string): void {
    setHasChosenOther(choice === OTHER);
    onChange(choice === OTHER ? FIRST_OTHER : (presets.find((_, each) => String(each) === choice) ?? null));
  }

  function changeOther(changed: TimeControl): void {
    setHasChosenOther(true);
    onChange(changed);
  }

  return (
    <>
      <SelectField
        label={t('web.clock')}
        value={other ? OTHER : presetChoice}
        onChange={choose}
        choices={[
          [NONE, t('web.no-clock')],
          ...presets.map((preset, each) => [String(each), translate(describeTimeControl(preset))] as const),
          [OTHER, t('web.other-clock')],
        ]}
      />
      {other && (
        <div class="clock-numbers">
          <NumberField
            name="minutes"
            value={other.minutes}
            onChange={(minutes) => changeOther({ ...other, minutes })}
          />
          <NumberField
            name="increment"
            value={other.increment}
            onChange={(increment) => changeOther({ ...other, increment })}
          />
        </div>
      )}
    </>
  );
}

function isSameClock(first: TimeControl, second: TimeControl): boolean {
  if ('days' in first) return 'days' in second && first.days === second.days;
  return 'minutes' in second && first.minutes === second.minutes && first.increment === second.increment;
}

interface NumberFieldProps {
  readonly name: Exclude<ClockNumber, 'days'>;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function NumberField({ name, value, onChange }: NumberFieldProps): VNode {
  const refusal = whyBadClockNumber(name, value);
  // Only a value that was not typed is written to the input, since writing "0." back as "0" would move the caret.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && !Object.is(input.current.valueAsNumber, value)) input.current.valueAsNumber = value;
  }, [value]);
  return (
    <Field label={t(`web.clock-${name}`)} problem={refusal && translate(messageOf(refusal.error))}>
      {(control) => (
        <input
          {...control}
          ref={input}
          type="number"
          step="any"
          min={0}
          max={CLOCK_LIMITS[name].max}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}
