import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Problem } from '../../core/result.ts';
import { Button } from '../chrome/button.tsx';
import { Dialog } from '../chrome/dialog.tsx';
import { OptionField } from './fields.tsx';
import type { LocalTable } from './local-table.ts';
import { SetupForm } from './setup-form.tsx';

type Action = () => Problem | undefined;

interface Question {
  readonly heading: string;
  readonly answer: string;
  readonly action: Action;
}

/** Undo, restart, options and leave, with the options that a game wants in plain view. */
export function Controls({ table }: { readonly table: LocalTable }): VNode {
  const [isSettingUp, setSettingUp] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Question>();
  const [problem, setProblem] = useState<string>();
  const hasMoves = table.state.value.history.length > 0;
  const { match } = table;

  function run(action: Action): void {
    setUnconfirmed(undefined);
    setProblem(action()?.message);
  }

  function runIfSure(action: Action): void {
    if (table.isUnderWay) setUnconfirmed({ heading: 'End the game in progress?', answer: 'End it', action });
    else run(action);
  }

  function leave(): void {
    const action: Action = () => void table.leave();
    const { wins, draws } = table.state.value.score;
    if (wins[0] + wins[1] + draws === 0) runIfSure(action);
    else setUnconfirmed({ heading: 'Leave, and clear the score?', answer: 'Leave the table', action });
  }

  return (
    <section class="card controls" aria-label="Controls">
      {Object.entries(table.game.options)
        .filter(([, spec]) => spec.prominent)
        .map(([name, spec]) => (
          <OptionField
            key={name}
            spec={spec}
            value={match.options[name] ?? spec.default}
            onChange={(value) => runIfSure(() => table.nextMatch({ [name]: value }))}
          />
        ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="control-buttons">
        <Button icon="undo" disabled={!match.canUndo} onClick={() => table.undo()}>
          Undo
        </Button>
        <Button icon="restart" disabled={!hasMoves} onClick={() => runIfSure(() => table.nextMatch())}>
          Restart
        </Button>
        <Button icon="options" onClick={() => setSettingUp(true)}>
          Options
        </Button>
        <Button icon="leave" onClick={leave}>
          Leave
        </Button>
      </div>
      {isSettingUp && (
        <Dialog heading="Names and options" onClose={() => setSettingUp(false)}>
          <SetupForm table={table} onClose={() => setSettingUp(false)} />
        </Dialog>
      )}
      {unconfirmed && (
        <Dialog heading={unconfirmed.heading} onClose={() => setUnconfirmed(undefined)}>
          <div class="buttons">
            <Button onClick={() => setUnconfirmed(undefined)}>Keep playing</Button>
            <Button primary onClick={() => run(unconfirmed.action)}>
              {unconfirmed.answer}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
