// What the table's Import dialog needs of the library.
import type { VNode } from 'preact';
import type { Message } from '../../../i18n/message.ts';
import type { MatchRecord } from '../../../match/record.ts';
import { gamesLink } from '../../site.ts';
import { t } from '../../translate.ts';
import { markAsCopy } from '../database.ts';
import { importFile } from './import-file.ts';
import { ImportProgress } from './import-progress.tsx';
import type { ImportRequest } from './messages.ts';

/** Imports a file with too many games to choose among in a dialog, and then leads to the list of them. */
export function LargeImport({
  request,
  onClose,
}: {
  readonly request: ImportRequest;
  readonly onClose: () => void;
}): VNode {
  const link = (
    <a class="button primary" href={gamesLink({ from: `file:${request.file.name}` })}>
      {t('import.choose-game')}
    </a>
  );
  return <ImportProgress request={request} nextStep={link} onClose={onClose} />;
}

/** Imports a text whose game at `index` has been loaded on the table as `record`. Returns why it could not, if so. */
export async function keepLoadedText(
  request: ImportRequest,
  index: number,
  record: MatchRecord,
): Promise<Message | string | undefined> {
  const { report, ids } = await importFile(request);
  const id = ids[index];
  if (id !== undefined) await markAsCopy(record, id);
  // A position has no game to keep, and that is no failure.
  return typeof report.failure === 'object' && report.failure.code === 'import.none-found' ? undefined : report.failure;
}
