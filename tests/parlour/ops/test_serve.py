import re
import signal
import socket

import httpx
import pytest
from django.templatetags.static import static

from parlour.core.secret import stored_secret
from tests.support.browsers import assert_sound
from tests.support.servers import run_parlour
from tools.site import environment


@pytest.fixture(scope="module")
def site(start_module_server):
    return start_module_server(PARLOUR_LOG_LEVEL="INFO")


def get(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False)


def test_it_says_where_it_is_and_what_is_well(site):
    assert f"On this computer: {site.url}/" in site.log
    assert get(site, "/healthz").json()["database"] == "ok"


def test_a_browser_signs_in_under_a_name_that_is_not_localhost(site, open_page):
    page = open_page(site, "/password/")
    assert page.url == f"{site.browser_url}/password/"
    assert page.evaluate("isSecureContext") is False
    assert_sound(page)


def test_static_files_are_packed_and_kept_for_good(site):
    response = get(site, static("ui/js/dom.js"))
    assert re.search(r"/static/[0-9a-f]{10}/", str(response.url))
    assert "export" in response.text
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]


def test_a_chunked_body_arrives_whole(site):
    pieces = iter([b'{"name": ', '"김하늘"}'.encode()])
    response = site.api.post("players/", content=pieces, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["name"]) == (201, "김하늘")


@pytest.mark.parametrize("body", [lambda: b" " * 70_000, lambda: iter([b" " * 10_000] * 300)])
def test_a_large_body_is_refused_in_the_senders_language(site, body):
    headers = {"Content-Type": "application/json", "Accept-Language": "ko"}
    response = site.api.post("players/", content=body(), headers=headers)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")
    assert re.search("[가-힣].*64", response.json()["detail"])


def test_slow_bodies_hold_no_thread(site):
    head = b"POST /api/v1/auth/login/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    slow = [socket.create_connection(("127.0.0.1", site.port)) for _ in range(20)]
    for connection in slow:
        connection.sendall(head + b"Content-Length: 50\r\n\r\n{")
    assert get(site, "/login/").status_code == 200
    for connection in slow:
        connection.close()


def test_logs_name_the_request_but_not_its_code(site):
    code = "a-secret-code"
    looked = get(site, f"/join/{code}/", **{"X-Request-ID": "trace-12345"})
    forged = httpx.post(f"{site.url}/join/{code}/", trust_env=False)
    get(site, f"/join/{code}/mistyped")

    assert looked.headers["X-Request-ID"] == "trace-12345"
    assert "[trace-12345] parlour.requests: GET /join/<slug:code>/ 400" in site.log
    assert f"[{forged.headers['X-Request-ID']}] django.security.csrf" in site.log
    assert code not in site.log
    assert site.api.token not in site.log


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_the_bare_command_lists_what_staff_use_and_stores_nothing(tmp_path, arguments):
    listed = run_parlour(*arguments, env=environment(PARLOUR_DATA=str(tmp_path))).stdout
    assert re.search(r"^  backup +Writes the whole parlour", listed, re.MULTILINE)
    assert "flush" not in listed
    assert not list(tmp_path.glob("*.sqlite3"))


def test_a_second_server_on_one_sqlite_folder_is_told_the_address_of_the_first(start_server):
    first = start_server(postgresql_url=None)
    for port in (first.port, 0):
        done = first.run("serve", "--host", "127.0.0.1", "--port", port, check=False, timeout=60)
        assert (done.returncode, done.stdout) == (1, "")
        assert re.fullmatch(f"Parlour is already running at {first.url}/ .*\n", done.stderr)


def test_a_secret_key_is_read_as_it_is(tmp_path):
    env = environment(PARLOUR_DATA=str(tmp_path), PARLOUR_SECRET_KEY="$HOME\\$")
    show = "from django.conf import settings; print(settings.SECRET_KEY)"
    assert run_parlour("shell", "--no-imports", "--command", show, env=env).stdout == "$HOME\\$\n"


def test_a_busy_port_gets_one_line(site, tmp_path):
    env = environment(PARLOUR_DATA=str(tmp_path))
    done = run_parlour("serve", "--host", "127.0.0.1", "--port", site.port, env=env, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(f"Port {site.port} is in use.*\n", done.stderr)


@pytest.mark.parametrize("secret", ["", "given"])
def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path, secret):
    (tmp_path / "file").touch()
    env = environment(PARLOUR_DATA=str(tmp_path / "file" / "data"), PARLOUR_SECRET_KEY=secret)
    done = run_parlour("serve", "--host", "127.0.0.1", "--port", "0", env=env, check=False)
    assert (done.returncode, done.stderr) == (1, f"Cannot use {tmp_path}/file/data: Not a folder\n")


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DATABASE_URL", "mysql://club:hunter2@localhost/parlour"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("PARLOUR_HOSTS", "*"),
        ("PARLOUR_URL", "https://scores.example.org"),
        ("PARLOUR_LOG_LEVEL", "loud"),
        ("PARLOUR_CORS_ORIGINS", "*"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, variable, value):
    done = run_parlour("check", env=environment(PARLOUR_DATA=str(tmp_path), **{variable: value}), check=False)
    assert done.returncode == 1
    assert re.fullmatch(f".*{variable}.*\n", done.stderr)
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize("stop_signal", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(server, stop_signal):
    assert server.stop(stop_signal) == 0
    assert "Traceback" not in server.log


@pytest.mark.parametrize("damaged", [b"", b"\xff\xfe" * 30])
def test_a_damaged_secret_file_still_gives_a_lasting_key(tmp_path, damaged):
    (tmp_path / "secret-key").write_bytes(damaged)
    assert stored_secret(tmp_path) == stored_secret(tmp_path) != ""
