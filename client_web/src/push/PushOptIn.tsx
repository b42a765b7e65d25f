import { useState } from "preact/hooks";
import { me, request, server } from "../net/connection.ts";
import type { PushSubscription as Subscription } from "../net/messages.ts";
import { stored } from "../prefs.ts";
import { text } from "../text/en/push.ts";
import { Problem, Toggle } from "../ui/controls.tsx";
import { useAction } from "../ui/hooks.ts";

/** The id of the player for whom this browser is subscribed. */
const subscriber = stored("push", "");

/** Push needs HTTPS, a browser that has it, the player's leave, and a server with keys. */
export function pushCanWork(): boolean {
  return !!server.value?.push_key && "serviceWorker" in navigator && "PushManager" in window &&
    "Notification" in window && Notification.permission !== "denied";
}

async function newSubscription(): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that was made with another server key would block a new one.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: server.value!.push_key });
}

async function turnOn(): Promise<void> {
  if (await Notification.requestPermission() !== "granted") throw new Error(text.refused);
  const subscription = await newSubscription().catch(() => Promise.reject(new Error(text.failed)));
  await request("push", { subscription: subscription.toJSON() as unknown as Subscription });
  subscriber.value = me.value!.id;
}

async function turnOff(): Promise<void> {
  await request("push", { subscription: null });
  subscriber.value = "";
  await (await navigator.serviceWorker.getRegistration())?.unregister();
}

export function PushOptIn() {
  const action = useAction();
  const [wanted, setWanted] = useState(false);
  if (!pushCanWork()) return <Problem>{action.problem}</Problem>;
  const subscribed = subscriber.value === me.value?.id && Notification.permission === "granted";
  return (
    <div>
      <Toggle
        label={text.notify}
        help={text.notifyHelp}
        checked={action.busy ? wanted : subscribed}
        onChange={(on) => {
          setWanted(on);
          action.run(on ? turnOn : turnOff);
        }}
      />
      <Problem>{action.problem}</Problem>
    </div>
  );
}
