import { libraryMessage } from '../../../i18n/en/library.ts';
import { readCredentials, updateCredentials } from '../../online/credentials.ts';
import { askToPersist } from '../persist.ts';
import { EMPTY_REPORT, type ImportReport, type ImportRequest, type ImportUpdate } from './messages.ts';

interface FinishedImport {
  readonly report: ImportReport;
  /** The ids of the file's games, in its order. */
  readonly ids: readonly string[];
}

interface ImportSettings {
  readonly onProgress?: (report: ImportReport) => void;
  /** Stops the import. The games that have been stored by then stay. */
  readonly signal?: AbortSignal;
}

/** Reads a file into the library, in a worker. It never rejects: the report says what went wrong. */
export function importFile(
  request: ImportRequest,
  { onProgress, signal }: ImportSettings = {},
): Promise<FinishedImport> {
  return new Promise((resolve) => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const ids: string[] = [];
    let report = EMPTY_REPORT;
    function finish(failure = report.failure): void {
      worker.terminate();
      if (report.added > 0) askToPersist();
      resolve({ report: { ...report, failure }, ids });
    }
    signal?.addEventListener('abort', () => finish(libraryMessage('import.stopped')));
    worker.addEventListener('error', () => finish(libraryMessage('import.not-loaded')));
    let areSeatsKept = true;
    worker.addEventListener('message', ({ data }: MessageEvent<ImportUpdate>) => {
      report = data.report;
      ids.push(...data.ids);
      // A seat that this browser holds already is not replaced.
      for (const [id, seat] of data.seats)
        if (!readCredentials(id).token && !updateCredentials(id, seat)) areSeatsKept = false;
      if (!data.isLast) onProgress?.(report);
      else finish(areSeatsKept ? report.failure : libraryMessage('import.seats-not-kept'));
    });
    worker.postMessage(request);
  });
}
