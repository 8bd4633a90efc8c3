import { fail, messageOf, ok, type Result } from '../core/result.ts';
import { tournamentMessage } from '../i18n/en/tournament.ts';
import { appearance, cleanName, MAX_NAME_LENGTH } from '../match/names.ts';

const MAX_SUFFIX_LENGTH = ' (1000)'.length;

/** Names as they are stored: plain text, none blank, and none like another or like one that is `taken`. */
export function cleanNames(typed: readonly string[], taken: readonly string[] = []): Result<string[]> {
  const names: string[] = [];
  for (const [index, text] of typed.entries()) {
    const name = cleanName(text);
    if (name.ok && name.value !== '') {
      names.push(name.value);
      continue;
    }
    const problem = name.ok ? tournamentMessage('tournament.blank-name') : messageOf(name.error);
    if (typed.length === 1) return fail('bad-name', problem);
    return fail('bad-name', tournamentMessage('tournament.bad-name-in-list', { number: index + 1, problem }));
  }
  return ok(uniqueNames(names, taken));
}

/** A second "Sam" becomes "Sam (2)", so that each can find their own name, and a result goes to the right one. */
export function uniqueNames(names: readonly string[], taken: readonly string[] = []): string[] {
  const used = new Set(taken.map(appearance));
  const listed = new Set(names.map(appearance));
  // Each name goes on from the number that its namesake got, or 500 equal names would take quadratic time.
  const nextNumbers = new Map<string, number>();
  return names.map((name) => {
    let unique = name;
    const stem = [...name].slice(0, MAX_NAME_LENGTH - MAX_SUFFIX_LENGTH).join('');
    const key = appearance(stem);
    while (used.has(appearance(unique)) || (unique !== name && listed.has(appearance(unique)))) {
      const number = nextNumbers.get(key) ?? 2;
      nextNumbers.set(key, number + 1);
      unique = `${stem} (${number})`;
    }
    used.add(appearance(unique));
    return unique;
  });
}
