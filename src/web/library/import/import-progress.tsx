import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../components/button.tsx';
import { formatNumber, t, translate } from '../../translate.ts';
import { countGames, describeFile } from '../describe.ts';
import { importFile } from './import-file.ts';
import { EMPTY_REPORT, type ImportReport, type ImportRequest } from './messages.ts';

interface ImportProgressProps {
  readonly request: ImportRequest;
  /** Shown beside Close, once any game of the file is in the library. */
  readonly nextStep?: ComponentChildren;
  readonly onClose: (report: ImportReport) => void;
}

/** The content of a dialog that imports a file: its progress, and then its report. Closing it stops the import. */
export function ImportProgress({ request, nextStep, onClose }: ImportProgressProps): VNode {
  const [report, setReport] = useState(EMPTY_REPORT);
  const [isDone, setDone] = useState(false);
  const stopping = useMemo(() => new AbortController(), [request]);
  useEffect(() => {
    void importFile(request, { onProgress: setReport, signal: stopping.signal }).then((finished) => {
      setReport(finished.report);
      setDone(true);
    });
    return () => stopping.abort();
  }, [request]);
  const { progress, added, known, notes, failure } = report;

  return (
    <div class="library-dialog">
      <b>
        <bdi>{describeFile(request.file.name)}</bdi>
      </b>
      {!isDone && (
        <>
          <progress value={progress} aria-label={t('import.progress')} />
          <p class="quiet">{t('import.read-so-far', { games: countGames(added + known) })}</p>
        </>
      )}
      <p role="status">{isDone && summarize(report)}</p>
      <div role="alert">{failure && <p class="problem">{translate(failure)}</p>}</div>
      {isDone && notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so a keyboard must be able to reach it
        <ul class="import-notes" tabIndex={0} aria-label={t('import.notes')}>
          {notes.map(({ number, message }, index) => (
            <li key={index}>{t('import.note', { number: formatNumber(number), message })}</li>
          ))}
        </ul>
      )}
      <div class="buttons">
        {isDone && added + known > 0 && nextStep}
        {/* One button for both, so that it keeps the focus. */}
        <Button key="close" onClick={() => (isDone ? onClose(report) : stopping.abort())}>
          {t(isDone ? 'web.close' : 'import.stop')}
        </Button>
      </div>
    </div>
  );
}

function summarize({ added, known, bad, skipped }: ImportReport): string {
  const sentences = [
    added > 0 && t('import.added', { games: countGames(added) }),
    known > 0 && t('import.known', { games: countGames(known) }),
    bad > 0 && t('import.bad', { games: countGames(bad) }),
    skipped > 0 && t('import.skipped', { games: countGames(skipped) }),
  ];
  return sentences.filter(Boolean).join(' ');
}
