import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../core/seat.ts';
import { defaultName } from '../../match/names.ts';
import { outcomeSentence } from '../../view/sentences.ts';
import { Button } from '../chrome/button.tsx';
import { skinOf } from '../skins/skins.tsx';
import type { Prompt } from '../table/state.ts';
import { NameField } from './fields.tsx';
import type { LocalTable } from './local-table.ts';

/** What the table asks before a game and after it. */
export function promptOf(table: LocalTable, onReview: () => void): Prompt | undefined {
  const phase = table.phase.value;
  if (phase === 'offer') {
    const controls = (
      <div class="buttons">
        <Button primary onClick={() => table.acceptOffer()}>
          New game
        </Button>
        <Button onClick={() => table.seatComputers([null, 'medium'])}>Play the computer</Button>
      </div>
    );
    return { id: phase, sentence: 'Ready to play?', controls };
  }
  if (phase === 'first-name' || phase === 'second-name') {
    const seat = phase === 'first-name' ? 0 : 1;
    const sentence = `${defaultName(seat)}, what is your name?`;
    return { id: phase, sentence, controls: <NameForm table={table} seat={seat} /> };
  }

  const { status, scene } = table.state.value;
  if (status.kind !== 'over' && !table.match.damage) return undefined;
  if (status.kind === 'over' && endsInDialog(table)) return { id: 'over', sentence: 'Game over.' };
  const news = status.kind === 'over' ? `Game over. ${outcomeSentence(status, scene)}` : 'This game cannot go on.';
  const controls = (
    <div class="buttons">
      <Button primary onClick={() => table.nextMatch()}>
        Yes
      </Button>
      <Button onClick={() => table.leave()}>No</Button>
      {table.match.history.length > 0 && !table.match.damage && <Button onClick={onReview}>Review</Button>}
    </div>
  );
  return { id: 'over', sentence: `${news} Play again?`, controls };
}

export function endsInDialog(table: LocalTable): boolean {
  return skinOf(table.state.value.scene).ending === 'dialog';
}

function NameForm({ table, seat }: { readonly table: LocalTable; readonly seat: Seat }): VNode {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();

  function onSubmit(event: Event): void {
    event.preventDefault();
    setProblem(table.enterName(seat, name)?.message);
  }

  return (
    <form class="name-form" onSubmit={onSubmit}>
      <NameField game={table.game} seat={seat} value={name} onChange={setName} />
      <Button primary submits>
        {seat === 0 ? 'Next' : 'Start'}
      </Button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
