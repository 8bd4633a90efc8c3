import type { VNode } from 'preact';
import { LANGUAGES } from '../../i18n/languages.ts';
import { AS_IN_BROWSER, chooseLanguageOnDevice, languageChoice } from '../device/language.ts';
import { t } from '../translate.ts';
import { Icon } from './icons.tsx';

/** A globe, which can be found in any language. The browser's own menu lies over it, unseen until it opens. */
export function LanguagePicker(): VNode {
  async function choose(menu: HTMLSelectElement): Promise<void> {
    menu.setCustomValidity('');
    if (await chooseLanguageOnDevice(menu.value)) return;
    menu.value = languageChoice.current.value;
    menu.setCustomValidity(t('web.language-not-loaded'));
    menu.reportValidity();
  }

  return (
    <span class="icon-button language-picker">
      <Icon name="globe" />
      <select
        aria-label={t('web.language')}
        title={t('web.language')}
        value={languageChoice.current.value}
        onChange={({ currentTarget }) => void choose(currentTarget)}
        onBlur={({ currentTarget }) => currentTarget.setCustomValidity('')}
      >
        <option value={AS_IN_BROWSER}>{t('web.browser-language')}</option>
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
