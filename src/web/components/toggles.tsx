// The masthead's buttons for this device's preferences.
import type { VNode } from 'preact';
import { isDark, sound, theme } from '../device/preferences.ts';
import { t } from '../translate.ts';
import { IconButton } from './button.tsx';

export function SoundToggle(): VNode {
  const isMuted = sound.current.value === 'off';
  return (
    <IconButton
      label={t('web.mute')}
      icon={isMuted ? 'muted' : 'sound'}
      pressed={isMuted}
      onClick={() => sound.choose(isMuted ? 'on' : 'off')}
    />
  );
}

export function ThemeToggle(): VNode {
  return (
    <IconButton
      label={t('web.dark-theme')}
      icon={isDark() ? 'moon' : 'sun'}
      pressed={isDark()}
      onClick={() => theme.choose(isDark() ? 'light' : 'dark')}
    />
  );
}
