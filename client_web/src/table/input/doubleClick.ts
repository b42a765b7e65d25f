import { useEffect } from "preact/hooks";

/**
 * The table's controls come and go, and some people double-click everything. The second click is dropped when it lands
 * on something other than what the first one pressed.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let pressed: Element | null = null;
    function guard(click: MouseEvent) {
      const control = (click.target as Element).closest("button, a");
      if (click.detail < 2) pressed = control;
      else if (pressed && control !== pressed) {
        click.preventDefault();
        click.stopImmediatePropagation();
      }
    }
    addEventListener("click", guard, true);
    return () => removeEventListener("click", guard, true);
  }, []);
}
