/** A game broke one of the rules that `checkGame` checks. Any other error was thrown by the game's own code. */
export class RuleViolation extends Error {}

/**
 * Throws a `RuleViolation` with the complaint unless the condition holds. The complaint is built either way, so a check
 * that runs for every move or cell throws for itself.
 */
export function assertRule(holds: boolean, complaint: string): asserts holds {
  if (!holds) throw new RuleViolation(complaint);
}
