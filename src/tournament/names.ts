import { fail, messageOf, ok, type Result } from '../core/result.ts';
import { tournamentMessage } from '../i18n/en/tournament.ts';
import { appearance, cleanName, MAX_NAME_LENGTH } from '../match/names.ts';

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
  return names.map((name) => {
    let unique = name;
    const isInUse = (): boolean => used.has(appearance(unique)) || (unique !== name && listed.has(appearance(unique)));
    for (let number = 2; isInUse(); number++) {
      const suffix = ` (${number})`;
      unique = [...name].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
    }
    used.add(appearance(unique));
    return unique;
  });
}
