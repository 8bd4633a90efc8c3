/** A rule that a game broke. Anything else that is thrown came from the game's own code. */
export class BrokenRule extends Error {}

export function demand(holds: boolean, complaint: string): asserts holds {
  if (!holds) throw new BrokenRule(complaint);
}
