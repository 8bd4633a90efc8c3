// What can be written to the database, as plain data.

/** An entry to add to a match's log. */
export interface Append {
  readonly match: string;
  /** Its sequence number, counted from 0. Only one entry can ever be stored under each. */
  readonly seq: number;
  readonly data: string;
  /** Given with the first entry, which creates the match. */
  readonly header?: string;
  /** Given with the first entry, for a tournament's match. Deleting the tournament then deletes it too. */
  readonly tournament?: string;
  /** The uptime at which the match next needs a server, or `null` for never. It is given only if it changes. */
  readonly due?: number | null;
}

/** A change to a tournament's log. */
export type TournamentWrite = { readonly tournament: string } & (
  | { readonly kind: 'create'; readonly header: string; readonly codeHash: string; readonly data: string }
  /** Without `seq`, the entry takes the next free sequence number, so that games' results never conflict. */
  | { readonly kind: 'append'; readonly seq?: number; readonly data: string }
  | { readonly kind: 'delete' }
);

export type Write = Append | TournamentWrite;

export function isAppend(write: Write): write is Append {
  return 'match' in write;
}

/** What goes into a transaction besides the entries. */
export interface WriteExtras {
  readonly settings?: Readonly<Record<string, string>>;
  /** On PostgreSQL, the NOTIFY payloads that tell the other servers about this write. */
  readonly notifications?: readonly string[];
}
