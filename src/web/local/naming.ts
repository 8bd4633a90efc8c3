import type { GameInfo } from '../../core/game.ts';
import type { Seat } from '../../core/seat.ts';
import { defaultName } from '../../match/names.ts';

/** The words of the field for a seat's name. */
export function namingOf({ sides }: GameInfo, seat: Seat): { readonly label: string; readonly placeholder: string } {
  return { label: `${defaultName(seat)}'s name${sides ? ` (${sides[seat]})` : ''}`, placeholder: defaultName(seat) };
}
