import segno

from upcard.cli.banner import banner, lan_addresses, lan_urls


def test_the_home_network_comes_first_and_bridges_are_left_out():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.1.2.3"),
        ("wlan0", "192.168.1.20"),
    ]
    assert lan_addresses(interfaces) == ["192.168.1.20", "10.1.2.3"]


def test_a_tunnel_is_better_than_nothing():
    assert lan_addresses([("lo", "127.0.0.1"), ("wg0", "10.9.0.2")]) == ["10.9.0.2"]


def test_only_a_server_beyond_loopback_has_a_lan_address():
    assert lan_urls("127.0.0.1", 8000) == lan_urls("::1", 8000) == []
    assert lan_urls("fd00::2", 8000) == ["http://[fd00::2]:8000"]
    assert "--host 0.0.0.0" in banner("127.0.0.1", 8000, [])


def test_the_qr_code_holds_the_lan_address():
    url = "http://192.168.1.20:8000"
    ready, lan, *drawing = banner("0.0.0.0", 8000, [url]).splitlines()
    assert ready.endswith("http://127.0.0.1:8000")
    assert lan.endswith(url)
    dark = [[int(block not in light) for block in line] for line in drawing for light in ("█▀", "█▄")]
    expected = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=2)]
    assert dark[: len(expected)] == expected
