import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../components/dialog.tsx';
import { Icon, type IconName } from '../components/icons.tsx';
import { gamesLink, IS_APP } from '../site.ts';
import { t } from '../translate.ts';
import { SettingsDialog } from './settings-dialog.tsx';
import type { TableTools } from './state.ts';

/** Something that a player can do besides moving. Without `onChoose` or `href`, it is shown as disabled. */
export interface Action {
  readonly label: string;
  readonly icon: IconName;
  readonly onChoose?: (() => void) | undefined;
  readonly href?: string;
  readonly downloads?: boolean;
  /** Given for a switch, such as Gravity. */
  readonly isOn?: boolean;
  /** Draws the eye to it, as to a draw that can be claimed. */
  readonly isUrgent?: boolean;
}

/** A list may have gaps, so that an entry can be written as `condition && action`. */
export type ActionList = readonly (Action | false | null | undefined)[];

interface ActionBarProps {
  /** The few that matter now, which are always in view. */
  readonly shown: ActionList;
  /** The page's other actions. The menu adds those that every table has. */
  readonly inMenu: ActionList;
  readonly tools: Pick<TableTools, 'flip' | 'showGuide' | 'isOnline'>;
}

export function ActionBar({ shown, inMenu, tools }: ActionBarProps): VNode {
  const [menuCorner, setMenuCorner] = useState<DOMRect>();
  const [showsSettings, setShowsSettings] = useState(false);
  const closeMenu = (): void => setMenuCorner(undefined);
  const ofEveryTable: ActionList = [
    tools.flip && { label: t('play.flip'), icon: 'flip', onChoose: tools.flip },
    { label: t('play.how-to-play'), icon: 'question-mark', onChoose: tools.showGuide },
    IS_APP && { label: t('play.your-games'), icon: 'games', href: gamesLink() },
    { label: t('play.settings'), icon: 'options', onChoose: () => setShowsSettings(true) },
  ];

  function closingMenu(action: Action): Action {
    const { onChoose } = action;
    if (!onChoose) return action;
    return {
      ...action,
      onChoose(): void {
        closeMenu();
        onChoose();
      },
    };
  }

  return (
    <section class="actions" aria-label={t('play.controls')}>
      {shown.map(
        (action) =>
          action && <ActionButton key={action.isOn === undefined ? action.icon : action.label} action={action} />,
      )}
      <button
        type="button"
        class="action"
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setMenuCorner(currentTarget.getBoundingClientRect())}
      >
        <Icon name="menu" />
        {t('play.menu')}
      </button>
      {menuCorner && (
        <Dialog heading={t('play.menu')} above={menuCorner} onClose={closeMenu}>
          {[inMenu, ofEveryTable].map((group, index) => (
            <div key={index} class="menu-group">
              {group.map((action) => action && <ActionButton key={action.label} action={closingMenu(action)} />)}
            </div>
          ))}
        </Dialog>
      )}
      {showsSettings && <SettingsDialog isOnline={tools.isOnline} onClose={() => setShowsSettings(false)} />}
    </section>
  );
}

function ActionButton({ action }: { readonly action: Action }): VNode {
  const { label, icon, onChoose, href, downloads, isOn, isUrgent } = action;
  if (href !== undefined) {
    return (
      <a class="action" href={href} download={downloads || undefined}>
        <Icon name={icon} />
        {label}
      </a>
    );
  }
  return (
    <button
      type="button"
      class="action"
      {...(isOn !== undefined && { role: 'switch', 'aria-checked': isOn })}
      aria-disabled={!onChoose || undefined}
      data-urgent={isUrgent || undefined}
      onClick={onChoose}
    >
      {isOn === undefined ? <Icon name={icon} /> : <span class="switch" />}
      {label}
    </button>
  );
}
