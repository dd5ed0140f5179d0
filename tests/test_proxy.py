"""The proxy, between real clients and servers on loopback."""

import socket
import ssl
from contextlib import contextmanager

import httpx2
import pytest

from fabr.core.hosts import Host, in_urls
from fabr.sandbox.proxy import Proxy
from fabr.system.routes import is_public
from tests.support.indexes import Index

HERE = [Host("127.0.0.1")]


@contextmanager
def client_of(proxy, **options):
    listener = socket.create_server(("127.0.0.1", 0))
    url = proxy.environment(listener.getsockname()[1])["HTTP_PROXY"]
    with proxy.serving(listener), httpx2.Client(proxy=url, trust_env=False, **options) as client:
        client.proxy_url = url
        yield client


@pytest.fixture
def names(monkeypatch):
    """Stands in for DNS: each name has a list of answers, which are used up in order."""
    answers, real = {}, socket.getaddrinfo

    def look_up(name, *rest, **options):
        if name != "127.0.0.1" and not answers.get(name):
            raise socket.gaierror
        return real(answers[name].pop(0) if name in answers else name, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return answers


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_listed_host_is_reached_and_its_traffic_is_counted(scheme, tmp_path):
    certificate = tmp_path / "index.crt" if scheme == "https" else None
    with Index(certificate) as index:
        index.files["/big?a=1"] = "text/plain", bytes(range(256)) * 20_000
        proxy = Proxy([Host.of(index.host)], HERE)
        with client_of(proxy, verify=ssl.create_default_context(cafile=certificate)) as client:
            assert client.post(f"{index.url}/big?a=1", content=b"x" * 300_000).content == index.files["/big?a=1"][1]
            assert client.get(f"{index.url}/other").status_code == 404
    _, headers, body = index.seen[0]
    assert len(body) == 300_000 and "proxy-authorization" not in map(str.lower, headers)
    [traffic] = proxy.traffic.values()
    assert 300_000 < traffic.sent < 310_000 and 5_120_000 < traffic.received < 5_150_000
    assert proxy.report().startswith(f"{index.host}: ")


def test_another_port_a_private_address_and_a_stranger_are_refused(names):
    with Index() as listed, Index() as other:
        names["index.test"] = ["127.0.0.1"]
        by_name = Host("index.test", listed.server_port)
        proxy = Proxy([Host.of(listed.host), by_name], HERE)
        with client_of(proxy) as client:
            assert client.get(other.url).status_code == client.get(f"http://{by_name}/").status_code == 403
            with pytest.raises(httpx2.ProxyError, match="not among the allowed hosts"):
                client.get(f"https://{other.host}/")
            without_password = "http://" + client.proxy_url.rpartition("@")[2]
            assert httpx2.get(listed.url, proxy=without_password, trust_env=False).status_code == 407
    assert not listed.seen and not other.seen and not proxy.traffic
    assert list(proxy.refused) == [Host.of(other.host), by_name] and "FABR_PRIVATE_HOSTS" in proxy.refused[by_name]


def test_a_name_is_looked_up_once_and_the_server_is_told_that_name(names):
    with Index() as index:
        names["index.test"] = ["127.0.0.1"]
        host = Host("index.test", index.server_port)
        with client_of(Proxy([host], [Host("index.test")])) as client:
            for _ in range(2):
                client.get(f"http://{host}/", headers={"Host": "other.test"})
    assert [headers["Host"] for _, headers, _ in index.seen] == [str(host)] * 2


def test_the_persons_own_proxy_carries_the_traffic(names, monkeypatch):
    with Index() as upstream:
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, f"http://me:p%40ss@{upstream.host}")
        monkeypatch.setenv("no_proxy", "past.test")
        upstream.files["http://index.test/a"] = "text/plain", b"by way of it"
        with client_of(Proxy([Host("index.test"), Host("past.test")])) as client:
            assert client.get("http://index.test/a").text == "by way of it"
            with pytest.raises(httpx2.ProxyError, match="your own proxy refused it"):
                client.get("https://index.test/")
            assert "its name was not found" in client.get("http://past.test/").reason_phrase
    assert [line.split()[:2] for line, _, _ in upstream.seen] == [
        ["GET", "http://index.test/a"],
        ["CONNECT", "index.test:443"],
    ]
    assert {headers["Proxy-Authorization"] for _, headers, _ in upstream.seen} == {"Basic bWU6cEBzcw=="}


def test_which_addresses_are_public():
    private = "10.1.2.3 127.0.0.2 169.254.7.7 100.64.0.1 0.0.0.0 224.0.0.1 ::1 :: fe80::1 fd00::1 fec0::1"
    assert not any(map(is_public, [*private.split(), "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "::a00:1"]))
    assert all(map(is_public, ["11.1.2.3", "2a00::1", "64:ff9b::b01:203"]))


def test_how_hosts_are_spelled():
    assert Host.of(" HTTPS://me:pw@Bücher.Example./x") == Host("xn--bcher-kva.example")
    assert str(Host.of("[::1]:81")) == "[::1]:81"
    assert Host("a.test", 443).is_among([Host("a.test")]) and not Host("a.test", 22).is_among([Host("a.test")])
    for wrong in ("*.test", "", "a b", "a.test:x", "a.test:0"):
        with pytest.raises(ValueError, match="no wildcard"):
            Host.of(wrong)
    text = "get('https://a.test:443/x?y'), f'http://{name}/', \"http://u:p@b.test:81\", see https://a.test."
    assert in_urls(text) == [Host("a.test"), Host("b.test", 81)]
