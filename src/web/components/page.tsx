import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { webMessage } from '../../i18n/en/web.ts';
import type { Message } from '../../i18n/message.ts';
import { gamesLink, ONLY_GAME, SITE_ROOT } from '../site.ts';
import { t, translate } from '../translate.ts';
import { Icon } from './icons.tsx';
import { LanguagePicker } from './language-picker.tsx';
import { SoundToggle, ThemeToggle } from './toggles.tsx';

/** The text of a link to the site's root, which is the list of games, or on the site of one game its table. */
function homeLabel(): string {
  return ONLY_GAME ? translate(ONLY_GAME.title) : t('web.all-games');
}

interface PageProps {
  /** The page's heading. The home page has its own. */
  readonly title?: string;
  /** Put before the title in the browser's tab. */
  readonly alert?: string;
  /** A table fills the window, and has the masthead in its own layout. */
  readonly isTable?: boolean;
  readonly children: ComponentChildren;
}

/** The frame of every page: the masthead, and an error boundary around the content. */
export function Page({ title, alert, isTable, children }: PageProps): VNode {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const site = ONLY_GAME ? homeLabel() : 'twoply';
  const inTab = title ? [...new Set([alert, title, site])].filter(Boolean).join(' · ') : t('web.site-title');
  useEffect(() => {
    document.title = inTab;
  }, [inTab]);
  const fillsWindow = isTable && !error;

  return (
    <>
      {!fillsWindow && (
        <Masthead title={title}>
          <a class="icon-button" href={gamesLink()} aria-label={t('play.your-games')} title={t('play.your-games')}>
            <Icon name="games" />
          </a>
        </Masthead>
      )}
      <main data-fills-window={fillsWindow || undefined}>
        {error ? <ErrorMessage message={webMessage('web.unexpected-error', { error: String(error) })} /> : children}
      </main>
    </>
  );
}

interface MastheadProps {
  readonly title: string | undefined;
  /** Buttons that come before those for the language, the sound and the theme. */
  readonly children: ComponentChildren;
}

export function Masthead({ title, children }: MastheadProps): VNode {
  return (
    <header class="masthead">
      <a class="brand" href={SITE_ROOT} aria-label={ONLY_GAME ? homeLabel() : t('web.home-link')}>
        <img src={`${SITE_ROOT}icon.svg`} alt="" width="30" height="30" />
        {!ONLY_GAME && <span>twoply</span>}
      </a>
      {title && (
        <h1>
          <bdi>{title}</bdi>
        </h1>
      )}
      <div class="toggles">
        {children}
        <LanguagePicker />
        <SoundToggle />
        <ThemeToggle />
      </div>
    </header>
  );
}

export function ErrorMessage({ message }: { readonly message: Message | string }): VNode {
  return (
    <section class="card message-card">
      <p role="alert">{translate(message)}</p>
      <a class="button" href={SITE_ROOT}>
        {homeLabel()}
      </a>
    </section>
  );
}
