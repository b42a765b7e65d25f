import base64
import json
import os
from itertools import count

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from tests.browser.pages.steps import check_screen
from tests.support.server import free_port
from tests.support.waiting import wait_until

OPT_IN = "Tell me when it is my turn"


def subscription_at(host):
    key = (
        ec.generate_private_key(ec.SECP256R1()).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )
    keys = {"p256dh": key, "auth": os.urandom(16)}
    return {"endpoint": f"https://{host}/1", "keys": {k: base64.urlsafe_b64encode(v).decode() for k, v in keys.items()}}


def test_a_player_opts_in_is_notified_and_opts_out(open_page, serve, peer):
    host = f"127.0.0.1:{free_port()}"
    server = serve(push_hosts=host)
    player = peer(server)
    page = open_page(token=player.token, permissions=["notifications"])
    # The browser would ask its maker's push service, so the subscription is stood in for.
    page.add_init_script(f"""PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () =>
        ({{ toJSON: () => ({json.dumps(subscription_at(host))}), unsubscribe() {{}} }})""")
    page.goto(f"{server.url}/me/account")
    devtools = page.context.new_cdp_session(page)
    registrations = []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")

    page.get_by_label(OPT_IN).check()
    page.wait_for_function("() => localStorage['upcard.push']")
    assert player.ok("profile")["profile"]["push"] is True
    page.reload()
    expect(page.get_by_label(OPT_IN)).to_be_checked()
    check_screen(page, "Notifications")

    data = json.dumps({"room": "k3v9x2m7q4hd8", "opponent": "Grace"})
    message = {"origin": server.url, "registrationId": registrations[0]["registrationId"], "data": data}
    shown = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((n) => [n.body, n.tag])"
    polls = count()

    def notifications():
        # Listing them can make Chromium drop one that it is about to show. A repeat replaces it, by its tag.
        if next(polls) % 25 == 0:
            devtools.send("ServiceWorker.deliverPushMessage", message)
        return page.evaluate(shown)

    ((body, tag),) = wait_until(notifications, "the notification")
    assert "Grace" in body and tag == "k3v9x2m7q4hd8"

    page.get_by_label(OPT_IN).uncheck()
    wait_until(lambda: not player.ok("profile")["profile"]["push"])
