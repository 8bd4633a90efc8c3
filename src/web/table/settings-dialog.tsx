import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CloseFooter, Dialog } from '../components/dialog.tsx';
import { OptionField } from '../components/fields.tsx';
import { askToNotify, mayNotify } from '../device/notifications.ts';
import { BOARD_COLOURS, boardColours, figurines, sound, turnNotifications } from '../device/preferences.ts';
import { hasChessMoves, t } from '../translate.ts';
import { showsFigurines } from './wording.ts';

interface SettingsProps {
  readonly isOnline: boolean;
  readonly onClose: () => void;
}

/** The settings of this browser. They hold for every game, and take effect at once. */
export function SettingsDialog({ isOnline, onClose }: SettingsProps): VNode {
  return (
    <Dialog heading={t('play.settings')} onClose={onClose}>
      <div class="setup">
        <fieldset class="swatches">
          <legend>{t('settings.board-colours')}</legend>
          {BOARD_COLOURS.map((name) => (
            <label key={name}>
              <input
                type="radio"
                name="board-colours"
                data-colours={name}
                checked={boardColours.current.value === name}
                onChange={() => boardColours.choose(name)}
              />
              {t(`settings.colours-${name}`)}
            </label>
          ))}
        </fieldset>
        <OptionField
          spec={{ kind: 'boolean', label: t('settings.sound'), default: true }}
          value={sound.current.value === 'on'}
          onChange={(isOn) => sound.choose(isOn ? 'on' : 'off')}
        />
        {hasChessMoves() && (
          <OptionField
            spec={{
              kind: 'boolean',
              label: t('settings.figurines'),
              help: t('settings.figurines-help'),
              default: false,
            }}
            value={showsFigurines()}
            onChange={(isOn) => figurines.choose(isOn ? 'on' : 'off')}
          />
        )}
        {isOnline && <NotificationSwitch />}
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}

function NotificationSwitch(): VNode {
  const [problem, setProblem] = useState<string>();
  async function choose(isOn: boolean): Promise<void> {
    const refusal = isOn ? await askToNotify() : undefined;
    setProblem(refusal);
    turnNotifications.choose(isOn && refusal === undefined ? 'on' : 'off');
  }
  return (
    <>
      <OptionField
        spec={{ kind: 'boolean', label: t('settings.notify'), help: t('settings.notify-help'), default: false }}
        value={mayNotify()}
        onChange={(isOn) => void choose(isOn === true)}
      />
      <div role="alert">{problem && <p class="problem">{problem}</p>}</div>
    </>
  );
}
