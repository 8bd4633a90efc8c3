import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button.tsx';
import { t } from '../translate.ts';

interface TypedMoveProps {
  readonly disabled: boolean;
  readonly onText: (text: string) => boolean;
}

export function TypedMove({ disabled, onText }: TypedMoveProps): VNode {
  const [text, setText] = useState('');

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!disabled && text.trim() !== '' && onText(text)) setText('');
  }

  return (
    <form class="typed-move" onSubmit={onSubmit}>
      <input
        type="text"
        dir={text ? 'ltr' : undefined}
        aria-label={t('web.type-move')}
        placeholder={t('web.type-move')}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button submits disabled={disabled}>
        {t('web.play-move')}
      </Button>
    </form>
  );
}
