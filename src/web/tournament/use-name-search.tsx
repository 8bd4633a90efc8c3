import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withoutAccents } from '../../core/text.ts';
import type { Player } from '../../tournament/tournament.ts';
import { NameField } from '../components/fields.tsx';
import { pageLanguage } from '../translate.ts';
import { say } from './text.ts';

/** A longer list gets a field for searching. */
const MAX_NAMES_AT_A_GLANCE = 40;

/** Some players in alphabetical order, narrowed by what is typed into the field. */
export function useNameSearch(players: readonly Player[]): { shown: Player[]; searchField: VNode | false } {
  const [search, setSearch] = useState('');
  const { compare } = new Intl.Collator(pageLanguage().locale, { numeric: true });
  const found = players.filter(({ name }) => searchable(name).includes(searchable(search)));
  const searchField = players.length > MAX_NAMES_AT_A_GLANCE && (
    <NameField label={say('club.search')} value={search} onChange={setSearch} />
  );
  return { shown: found.sort((a, b) => compare(a.name, b.name)), searchField };
}

/** Without case and accents. */
function searchable(text: string): string {
  return withoutAccents(text).toLowerCase().trim();
}
