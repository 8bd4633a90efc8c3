import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  readonly heading: ComponentChildren;
  /** Called for Escape. The owner closes the dialog by no longer rendering it. */
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ heading, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // Focus can only go back once the dialog has left the page.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);

  return (
    <dialog ref={dialog} class="card" aria-labelledby={headingId} onClose={onClose}>
      <h2 id={headingId}>{heading}</h2>
      {children}
    </dialog>
  );
}
