// The service worker. It shows "your turn" notifications and caches nothing, so it can never serve an old page.
import { text } from "#text/push.ts";
import { roomPath } from "../routes.ts";

// The worker's own type library clashes with the page's, so the little that is used is declared here.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  data: { json(): { room: string; opponent: string } };
  notification: Notification;
}

declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(address: string): Promise<unknown>;
  };
};

async function showRoom(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { room, opponent } = event.data.json();
  const options = { body: text.waiting(opponent), icon: "/icon-192.png", tag: room, renotify: true };
  event.waitUntil(self.registration.showNotification(text.yourTurn, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showRoom(roomPath(event.notification.tag)));
});
