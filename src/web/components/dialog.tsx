import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../translate.ts';
import { Button } from './button.tsx';
import { rootOf } from './root.ts';

interface DialogProps {
  readonly heading: ComponentChildren;
  /** Called for Escape. The owner closes the dialog by no longer rendering it. */
  readonly onClose: () => void;
  /** Makes it a menu that opens above this box, hides its heading, and closes at a click outside it. */
  readonly above?: DOMRect;
  /** Opens it over the table's panel, so that the whole board stays in sight. */
  readonly isBesideBoard?: boolean;
  readonly children: ComponentChildren;
}

/** The control of the page, outside any dialog, that last opened one. */
let lastOpener: Element | null = null;

/** A modal dialog. When it closes, the focus returns to the element that had it before. */
export function Dialog({ heading, onClose, above, isBesideBoard, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useLayoutEffect(() => {
    const focused = rootOf(dialog.current).activeElement;
    if (focused && focused !== document.body && !focused.closest('dialog')) lastOpener = focused;
    // If this dialog takes the place of another, such as a menu, the focus returns to what opened that one.
    const openers = [focused, lastOpener];
    dialog.current?.showModal();
    return () => queueMicrotask(() => returnFocus(openers.find((each) => each?.isConnected && each !== document.body)));
  }, []);

  const asMenu = above && {
    class: 'card menu',
    style: {
      '--left': `${above.left}px`,
      '--right': `${innerWidth - above.right}px`,
      '--bottom': `${innerHeight - above.top}px`,
    },
    onClick: ({ target }: MouseEvent) => target === dialog.current && onClose(),
  };
  return (
    <dialog
      ref={dialog}
      class="card"
      data-beside-board={isBesideBoard}
      {...asMenu}
      aria-labelledby={headingId}
      onClose={onClose}
    >
      <h2 id={headingId} class={above && 'visually-hidden'}>
        {heading}
      </h2>
      {children}
    </dialog>
  );
}

export function CloseFooter({ onClose }: Pick<DialogProps, 'onClose'>): VNode {
  return (
    <div class="buttons">
      <Button primary onClick={onClose}>
        {t('web.close')}
      </Button>
    </div>
  );
}

interface ConfirmationProps {
  readonly question: ComponentChildren;
  /** Says what will become of the game or the score. */
  readonly detail?: string;
  readonly answer: string;
  readonly onAnswer: () => void;
  readonly onClose: () => void;
}

/** Asks for confirmation before a game is ended. `answer` is the label of the button that confirms. */
export function Confirmation({ question, detail, answer, onAnswer, onClose }: ConfirmationProps): VNode {
  function confirm(): void {
    onClose();
    onAnswer();
  }
  return (
    <Dialog heading={question} onClose={onClose}>
      {detail && <p class="quiet detail">{detail}</p>}
      <div class="buttons">
        <Button onClick={onClose}>{t('play.keep-playing')}</Button>
        <Button primary onClick={confirm}>
          {answer}
        </Button>
      </div>
    </Dialog>
  );
}

/** Runs once the dialog has left the page. If something else has taken the focus, such as a new board, it keeps it. */
function returnFocus(opener: Element | null | undefined): void {
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
}
