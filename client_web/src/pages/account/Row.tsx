import type { ComponentChildren } from "preact";

interface Props {
  detail?: string;
  /** The button's word, and then all that it does, for a screen reader. */
  action: [string, string?];
  onAction(): void;
  children: ComponentChildren;
}

/** One thing in a list, with a button that takes it away. */
export function Row({ detail, action: [word, label], onAction, children }: Props) {
  return (
    <li>
      <div class="account-row">
        <span>
          <b>{children}</b>
          {detail && <small>{detail}</small>}
        </span>
        <button type="button" class="button" aria-label={label} onClick={onAction}>{word}</button>
      </div>
    </li>
  );
}
