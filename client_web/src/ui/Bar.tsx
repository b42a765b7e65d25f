import type { ComponentChildren } from "preact";
import "./bar.css";

interface Props {
  label: string;
  /** It tells of something that cannot wait, and comes before the others. */
  urgent?: boolean;
  /** Buttons and links. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** One sentence above every page. The page gives up the room for it, so it covers nothing. */
export function Bar({ label, urgent, actions, children }: Props) {
  return (
    <aside class={urgent ? "bar urgent" : "bar"} aria-label={label}>
      <p role="status">{children}</p>
      {actions}
    </aside>
  );
}
