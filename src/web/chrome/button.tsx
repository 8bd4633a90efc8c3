import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icons.tsx';

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onClick?: () => void;
  readonly icon?: IconName;
  readonly primary?: boolean;
  readonly submits?: boolean;
  readonly disabled?: boolean;
  readonly describedBy?: string;
}

/** A disabled one stays focusable, so that a keyboard's place is not lost when, say, the last move is undone. */
export function Button({ children, onClick, icon, primary, submits, disabled, describedBy }: ButtonProps): VNode {
  return (
    <button
      type={submits ? 'submit' : 'button'}
      class={primary ? 'button primary' : 'button'}
      aria-disabled={disabled || undefined}
      aria-describedby={describedBy}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
