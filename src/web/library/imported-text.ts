import type { Exported } from '../../core/exchange.ts';
import type { MatchRecord } from '../../match/record.ts';
import { IS_APP } from '../site.ts';
import { readByIds, readCopies } from './database.ts';
import { isSameMatch } from './stored-game.ts';

/** The text of a match that was imported and has not changed since, with its tags, comments and variations. */
export async function importedText(record: MatchRecord): Promise<Exported | undefined> {
  if (!IS_APP || !record.imported) return undefined;
  const copies = await readCopies();
  const copy = copies.ok ? copies.value.find((each) => isSameMatch(each.record, record)) : undefined;
  if (copy?.record.events.length !== record.events.length) return undefined;
  const found = await readByIds('games', [copy.importedId]);
  const game = found.ok ? found.value[0] : undefined;
  return game?.kind === 'imported' ? { format: game.notation, text: game.text } : undefined;
}
