import json
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.deploy.secure import https_get
from tests.support import debian
from tests.support.certificates import self_signed
from tests.support.server import free_ports, listens
from tests.support.waiting import wait_until
from upcard.runtime.child import Child


@pytest.fixture
def run(tmp_path):
    with ExitStack() as cleanup:

        def start(*command, port, env=None):
            child = Child(list(map(str, command)), cwd=tmp_path, env=env, stderr=subprocess.STDOUT)
            cleanup.callback(child.stop, patience=2)
            wait_until(lambda: listens(port), command[0])

        yield start


@pytest.fixture
def authority(tmp_path, run):
    """`authority(plain, secure)` starts Pebble, a test authority, which checks a site at those ports."""

    def start(plain, secure):
        debian.install({"pebble": "pebble"})
        acme, management, dns, dns_management = free_ports(4)
        own = self_signed(tmp_path / "pebble.pem")
        config = {
            "listenAddress": f"127.0.0.1:{acme}",
            "managementListenAddress": f"127.0.0.1:{management}",
            "certificate": str(own),
            "privateKey": str(own),
            "httpPort": plain,
            "tlsPort": secure,
        }
        (tmp_path / "pebble.json").write_text(json.dumps({"pebble": config}))
        quick = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PATH": "/usr/bin"}
        run("pebble", "-config", "pebble.json", "-dnsserver", f"127.0.0.1:{dns}", port=management, env=quick)
        wait_until(lambda: listens(acme), "Pebble")
        (root := tmp_path / "root.pem").write_bytes(https_get(management, "/roots/0", own))

        def resolve(leads_to):
            unused = [f"-{name}=" for name in ("http01", "https01", "tlsalpn01", "defaultIPv6")]
            places = f"-dns01=127.0.0.1:{dns}", f"-management=127.0.0.1:{dns_management}", f"-defaultIPv4={leads_to}"
            run("pebble-challtestsrv", *unused, *places, port=dns_management)

        return SimpleNamespace(url=f"https://localhost:{acme}/dir", own=own, root=root, resolve=resolve)

    return start
