import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon.tsx";

/** A button younger than this, in milliseconds, may have appeared between the two halves of a double click. */
const DOUBLE_CLICK_MS = 500;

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

/** The table's buttons come and go, so each ignores the tail of a double click that was meant for the one before. */
export function Button({ onPress, class: look = "", keys, waiting, icon, label, children }: Props) {
  const born = useRef(performance.now());
  function press(event: MouseEvent) {
    if (!waiting && (event.detail < 2 || performance.now() - born.current > DOUBLE_CLICK_MS)) onPress();
  }
  return (
    <button
      type="button"
      class={`button ${icon ? "icon" : ""} ${look}`}
      aria-keyshortcuts={keys}
      aria-label={label}
      title={label}
      aria-disabled={waiting || undefined}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
