import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  onPress(): void;
  class?: string;
  /** Its shortcut. */
  keys?: string;
  /** Already pressed, and waiting for the opponent. */
  waiting?: boolean;
  icon?: IconName;
  label?: string;
  children?: ComponentChildren;
}

export function Button({ onPress, class: look = "", keys, waiting, icon, label, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${icon ? "icon" : ""} ${look}`}
      aria-keyshortcuts={keys}
      aria-label={label}
      title={label}
      aria-disabled={waiting || undefined}
      onClick={() => waiting || onPress()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
