import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../components/icons.tsx';
import { LanguagePicker } from '../components/language-picker.tsx';
import { ThemeToggle } from '../components/toggles.tsx';

interface ScreenProps {
  readonly title: string;
  /** Where the link before the title leads. */
  readonly back?: { readonly label: string; readonly href: string };
  /** Buttons that come before the one for the theme. */
  readonly toggles?: ComponentChildren;
  readonly isTable?: boolean;
  readonly children: ComponentChildren;
}

/** The frame of each view. Unlike the web app's, it links to no other page, since there may be none. */
export function Screen({ title, back, toggles, isTable, children }: ScreenProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  // No new document is loaded, so the browser neither scrolls to the top nor tells a screen reader of the change.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);

  return (
    <>
      <header class="masthead league-masthead">
        {back && (
          <a class="icon-button" href={back.href} aria-label={back.label} title={back.label}>
            <Icon name="previous" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="toggles">
          <LanguagePicker />
          {toggles}
          <ThemeToggle />
        </div>
      </header>
      <main class="league" data-fills-window={isTable || undefined}>
        {children}
      </main>
    </>
  );
}
