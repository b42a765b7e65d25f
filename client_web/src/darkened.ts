/**
 * Marks `<html>` with `data-darkened` while the browser recolours the page in spite of `color-scheme: only`, as
 * Chromium's automatic dark mode does on a system that is not itself dark. Only then is a light scheme's text white.
 */
export function watchDarkening(): void {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.cssText = "color-scheme: only light; color: CanvasText; transition: color 1ms !important";
  function check(): void {
    document.documentElement.toggleAttribute("data-darkened", getComputedStyle(probe).color === "rgb(255, 255, 255)");
  }
  probe.ontransitionend = check;
  check();
}
