import type { VNode } from 'preact';
import { LEVELS } from '../../bots/levels.ts';
import { opponent, SEATS, type Seat, withSeat } from '../../core/seat.ts';
import type { LocalTable } from './local-table.ts';

const FRIEND = '';

/** Who the other player is, and which side the computer leaves to you. A change takes effect at once. */
export function OpponentFields({ table }: { readonly table: LocalTable }): VNode {
  const { ownSeats, game } = table.state.value;
  const own = ownSeats[0] ?? 0;
  const level = table.match.computers[opponent(own)] ?? FRIEND;
  const choose = (seat: Seat, bot: string): void =>
    table.seatComputers(withSeat([null, null], opponent(seat), bot || null));
  return (
    <div class="opponent">
      <label class="field">
        <span>Opponent</span>
        <select value={level} onChange={({ currentTarget }) => choose(own, currentTarget.value)}>
          <option value={FRIEND}>A friend</option>
          {LEVELS.map((each) => (
            <option key={each} value={each}>
              Computer: {each}
            </option>
          ))}
        </select>
      </label>
      {level !== FRIEND && (
        <label class="field">
          <span>You play</span>
          <select value={own} onChange={({ currentTarget }) => choose(currentTarget.value === '0' ? 0 : 1, level)}>
            {SEATS.map((seat) => (
              <option key={seat} value={seat}>
                {game.sides?.[seat] ?? (seat === 0 ? 'First' : 'Second')}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
