import type { VNode } from 'preact';
import { messageOf } from '../../core/result.ts';
import { playMessage } from '../../i18n/en/play.ts';
import { missingGame } from '../../match/replay.ts';
import { Series } from '../../match/series.ts';
import { describeMatch } from '../../view/match-text.ts';
import { Button } from '../components/button.tsx';
import { ErrorMessage, Page } from '../components/page.tsx';
import { download } from '../device/download.ts';
import { t, translate } from '../translate.ts';
import { readStoredSeries } from './series-storage.ts';

/** For a game that the site does not have. If it once did, this browser may still hold a match of it. */
export function LostGamePage({ id }: { readonly id: string }): VNode {
  const stored = readStoredSeries(id);
  const text = (stored.ok && stored.value) || '';
  const series = Series.open(missingGame(id), text);
  const match = series.ok ? series.value.match : undefined;
  return (
    <Page title={t('web.error-title')}>
      {match ? (
        <section class="card message-card">
          <p role="alert">{match.damage && translate(messageOf(match.damage))}</p>
          <textarea
            aria-label={t('local.saved-match')}
            readOnly
            rows={12}
            value={describeMatch(match, match.history)}
          />
          <Button onClick={() => download(`${id}.json`, text)}>{t('local.download')}</Button>
        </section>
      ) : (
        <ErrorMessage message={playMessage('local.no-such-game')} />
      )}
    </Page>
  );
}
