import { computed, signal } from "@preact/signals";

const offer = signal<(Event & { prompt(): Promise<void> }) | null>(null);

// Held back, so that the browser's own banner never covers a hand.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer.value = event as typeof offer.value;
});

export const canInstall = computed(() => offer.value !== null);

/** Safari on a phone or tablet makes no offer, and only there is `standalone` false. */
export const installsByHand = (navigator as { standalone?: boolean }).standalone === false &&
  navigator.maxTouchPoints > 0;

export function install(): void {
  offer.value?.prompt();
  offer.value = null;
}
