import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { isDrawn, type OptionSpec, type OptionValue, type OptionValues } from '../../core/options.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import { translate } from '../translate.ts';
import { Button } from './button.tsx';
import type { FormProblem } from './form-problem.ts';

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** The attributes that tie a control to its label, its help and its problem. */
interface ControlProps {
  readonly id: string;
  readonly 'aria-describedby': string | undefined;
  readonly 'aria-invalid': true | undefined;
}

interface LabelledProps {
  readonly label: string;
  readonly kind?: OptionSpec['kind'];
  readonly help?: string | undefined;
  /** Why the value was refused. It marks the control as invalid, and is shown under it. */
  readonly problem?: string | undefined;
  readonly children: (props: ControlProps) => VNode;
}

/** A control with its label above, and its problem and help below. */
export function Field({ label, kind, help, problem, children }: LabelledProps): VNode {
  const id = useId();
  const describedBy = [problem && `${id}-problem`, help && `${id}-help`].filter(Boolean).join(' ');
  return (
    <div class="field" data-kind={kind}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': describedBy || undefined, 'aria-invalid': problem ? true : undefined })}
      {problem && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem}
        </p>
      )}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

interface NameFieldProps extends FieldProps, Pick<LabelledProps, 'problem'> {
  readonly placeholder?: string;
}

export function NameField({ label, placeholder, value, problem, onChange }: NameFieldProps): VNode {
  return (
    <Field label={label} problem={problem}>
      {(control) => (
        <input
          {...control}
          type="text"
          dir="auto"
          autocomplete="off"
          placeholder={placeholder}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface NameFormProps {
  readonly label: string;
  readonly placeholder?: string;
  readonly initial?: string;
  readonly action: string;
  /** Called on submit. Returns the reason if the name is refused. */
  readonly onName: (name: string) => Problem | undefined | Promise<Problem | undefined>;
}

/** A form in the banner that asks for one name. */
export function NameForm({ label, placeholder = label, initial = '', action, onName }: NameFormProps): VNode {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState<Problem>();

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    setProblem(await onName(name));
  }

  function onChange(typed: string): void {
    setName(typed);
    setProblem(undefined);
  }

  return (
    <form class="name-form" onSubmit={onSubmit}>
      <NameField label={label} placeholder={placeholder} value={name} onChange={onChange} />
      <Button primary submits>
        {action}
      </Button>
      <ProblemText problem={problem} />
    </form>
  );
}

interface SelectFieldProps extends FieldProps {
  readonly choices: readonly (readonly [value: string, text: string])[];
}

export function SelectField({ label, value, onChange, choices }: SelectFieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface OptionFieldProps extends Pick<LabelledProps, 'problem'> {
  readonly spec: OptionSpec;
  readonly value: OptionValue;
  /** Text that is not a whole number is passed on as it is, so that the validation error can quote it. */
  readonly onChange: (value: OptionValue) => void;
}

/** The labelled input for one of a game's options. */
export function OptionField(props: OptionFieldProps): VNode {
  const { spec, problem } = props;
  return (
    <Field label={translate(spec.label)} kind={spec.kind} help={spec.help && translate(spec.help)} problem={problem}>
      {(control) => optionControl(props, control)}
    </Field>
  );
}

interface OptionFieldsProps {
  readonly game: Game;
  /** Only those that have been chosen. */
  readonly options: OptionValues;
  readonly problem: FormProblem | undefined;
  readonly onChange: (options: OptionValues) => void;
}

/** The inputs for all of a game's options. */
export function OptionFields({ game, options, problem, onChange }: OptionFieldsProps): VNode {
  function choose(option: string, spec: OptionSpec, value: OptionValue): void {
    const { [option]: _, ...others } = options;
    // A blank field leaves such an option to chance.
    onChange(isDrawn(spec) && value === '' ? others : { ...options, [option]: value });
  }
  return (
    <>
      {Object.entries(game.options).map(([option, spec]) => (
        <OptionField
          key={option}
          spec={spec}
          value={options[option] ?? (isDrawn(spec) ? '' : spec.default)}
          problem={problem?.option === option ? translate(problem.message) : undefined}
          onChange={(value) => choose(option, spec, value)}
        />
      ))}
    </>
  );
}

function optionControl({ spec, value, onChange }: OptionFieldProps, labelProps: ControlProps): VNode {
  if (spec.kind === 'boolean') {
    return (
      <button
        {...labelProps}
        type="button"
        role="switch"
        aria-checked={value === true}
        onClick={() => onChange(!value)}
      />
    );
  }
  if (spec.kind === 'choice') {
    return (
      <select {...labelProps} value={String(value)} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {spec.choices.map((choice) => (
          <option key={choice} value={choice}>
            {translate(choice)}
          </option>
        ))}
      </select>
    );
  }
  if (spec.kind === 'text') {
    return (
      <input
        {...labelProps}
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={String(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    );
  }
  return (
    <input
      {...labelProps}
      type="number"
      min={spec.min}
      max={spec.max}
      // The input is uncontrolled, since writing "00" back as "0" would move the caret.
      defaultValue={String(value)}
      onInput={({ currentTarget: { value: text } }) => onChange(/^-?\d+$/.test(text) ? Number(text) : text)}
    />
  );
}

/** Why a form was refused, if it was. */
export function ProblemText({ problem }: { readonly problem: Problem | undefined }): VNode | null {
  if (!problem) return null;
  return (
    <p class="problem" role="alert">
      {translate(messageOf(problem))}
    </p>
  );
}

/** Shows a form's problem, unless one of its fields does. */
export function FormProblemText({ problem }: { readonly problem: FormProblem | undefined }): VNode | null {
  if (!problem || problem.name !== undefined || problem.option !== undefined || problem.isClock) return null;
  return (
    <p class="problem" role="alert">
      {translate(problem.message)}
    </p>
  );
}
