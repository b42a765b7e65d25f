// The service worker. It shows notifications and caches nothing, so it can never serve an old page.
import { text } from "#text/push.ts";
import { roomPath } from "../routes.ts";
import { isolated } from "../text/isolated.ts";

// The worker's own type library clashes with the page's, so the little that is used is declared here.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  data: { json(): { room: string; opponent: string; event?: string } };
  notification: Notification;
}

interface Tab {
  url: string;
  focus(): Promise<unknown>;
  navigate(address: string): Promise<unknown>;
}

declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<Tab[]>;
    openWindow(address: string): Promise<unknown>;
  };
};

const pathOf = (tab: Tab) => new URL(tab.url).pathname;

/** In the tab that has it, or else in one that is idle at the home page, so that tabs do not pile up. */
async function showRoom(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => pathOf(tab) === path);
  if (open) return open.focus();
  // A tab that was opened before this worker cannot be moved by it.
  const idle = (await self.clients.matchAll({ type: "window" })).find((tab) => pathOf(tab) === "/");
  if (!idle) return self.clients.openWindow(path);
  // The click allows a window to be raised only for a moment, which loading a page can outlast.
  await idle.focus();
  return idle.navigate(path);
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { room, opponent, event: kind } = event.data.json();
  // An older server does not say what has happened, and a newer may have more to say.
  const [title, body] = (text.events[kind as keyof typeof text.events] ?? text.events.other)(isolated(opponent));
  const options = { body, icon: "/icon-192.png", tag: room, renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showRoom(roomPath(event.notification.tag)));
});
