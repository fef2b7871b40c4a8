"""Behind a real nginx, with the configuration that we ship."""

import json
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.support.programs import installed
from tests.support.servers import OWNER
from tools.programs import find_program
from tools.services import Process, free_port, wait_until

SHIPPED = Path(__file__).parents[3] / "deploy" / "nginx.conf"


@pytest.fixture(scope="module")
def web(start_module_server):
    return start_module_server(PARLOUR_URL=f"https://127.0.0.1:{free_port()}", PARLOUR_PROXIES="127.0.0.1")


@pytest.fixture(scope="module")
def nginx(web):
    with installed():
        program, openssl = (
            find_program("nginx"),
            find_program("openssl"),
        )
    self_signed = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = "-keyout key.pem -out certificate.pem"
    subprocess.run(
        [openssl, *self_signed.split(), *files.split()], cwd=web.folder, check=True, capture_output=True
    )
    site = (
        SHIPPED.read_text()
        .replace("127.0.0.1:8000", f"127.0.0.1:{web.port}")
        .replace("listen 443", f"listen {web.env['PARLOUR_URL'].removeprefix('https://')}")
        .replace("/etc/ssl/parlour", str(web.folder))
    )
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch}\n{site} }}"
    (web.folder / "nginx.conf").write_text(whole)
    command = [program, "-p", str(web.folder), "-c", "nginx.conf", "-e", "stderr"]
    process = Process(command, log_file=web.folder / "nginx.log").start()
    wait_until((web.folder / "pid").exists, what="nginx")
    yield ssl.create_default_context(cafile=web.folder / "certificate.pem")
    process.stop()


@pytest.fixture
def visitor(web, nginx):
    def from_address(address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=nginx, local_address=address)
        return httpx.Client(base_url=web.env["PARLOUR_URL"], transport=transport, trust_env=False, timeout=10)

    return from_address


def test_the_deploy_check_is_clean(web):
    assert "no issues" in web.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_a_browser_signs_in_with_secure_cookies(web, visitor):
    with visitor() as browser:
        form = browser.get("/login/")
        answers = OWNER | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        response = browser.post("/login/", data=answers, headers={"Origin": web.env["PARLOUR_URL"]})
        assert (response.status_code, "Strict-Transport-Security" in form.headers) == (302, True)
        assert {cookie.name: cookie.secure for cookie in browser.cookies.jar} == {
            "csrftoken": True,
            "sessionid": True,
        }


def test_events_are_not_held_back(web, visitor):
    with visitor() as app:
        api = web.client(app.post("/api/v1/auth/login/", json=OWNER).json()["token"])
        api.headers["X-Forwarded-Proto"] = "https"
        match = api.start_match()
        path, headers = f"/api/v1/matches/{match['id']}/events/", {"Authorization": f"Token {api.token}"}
        with app.stream("GET", path, headers=headers) as stream:
            events = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
            assert next(events)["version"] == 0
            api.write(match, "deals", outcome="draw")
            assert next(events)["version"] == 1


def test_a_lockout_is_of_the_visitors_address_and_not_the_proxys(visitor):
    def attempt(client, **headers):
        return client.post("/api/v1/auth/login/", json={"username": "ara", "password": "x"}, headers=headers)

    with visitor("127.0.0.2") as first, visitor("127.0.0.3") as second:
        for _ in range(5):
            attempt(first)
        assert attempt(first, **{"X-Forwarded-For": "127.0.0.4"}).json()["code"] == "locked_out"
        assert attempt(second).json()["code"] == "wrong_password"


def test_only_the_named_proxy_is_believed(web):
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2"), trust_env=False) as client:
        response = client.get(f"{web.url}/login/", headers={"X-Forwarded-Proto": "https"})
    assert (response.status_code, response.headers["Location"]) == (301, f"{web.env['PARLOUR_URL']}/login/")
