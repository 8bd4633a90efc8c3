export const ARMY = 'setup:6224822726/M52S9B4875/3B4765B423/2BFB35B633';
/** The same in front, with the flag, some bombs and the marshal elsewhere. */
export const TWIN_ARMY = 'setup:6224822726/952SMB4875/32476BB453/2B353BFB63';

/**
 * Both setups, and then moves that attack nothing: on each side, the front row steps out and back, a piece at a time.
 */
export function quietGame(plies) {
  const moves = [ARMY, ARMY];
  for (let turn = 0; moves.length < plies; turn++) {
    const column = Math.floor(turn / 2) % 2;
    const [red, blue] = ['ab'[column], 'ij'[column]];
    const isOut = turn % 2 === 0;
    moves.push(isOut ? `${red}4${red}5` : `${red}5${red}4`, isOut ? `${blue}7${blue}6` : `${blue}6${blue}7`);
  }
  return moves.slice(0, plies);
}
