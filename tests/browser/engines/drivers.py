"""Starts WebKitGTK and Firefox. Selenium is given running drivers, so it downloads none."""

import os
import socket
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tools.programs import find_program
from tools.services import LOOPBACK, Process, free_port

FIREFOX_PREFERENCES = {
    # Nothing may go round the proxy, and Firefox's background requests are off.
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.trr.mode": 5,
    "network.dns.disablePrefetch": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    # Spare processes only slow a small computer down.
    "dom.ipc.processPrelaunch.enabled": False,
}


class Display(Process):
    """A screen in memory. Xvfb chooses a free number, and prints it when it is ready."""

    def __init__(self, folder):
        screen = ["-screen", "0", "1400x1400x24"]
        command = [find_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", *screen]
        super().__init__(command, log_file=folder / "display.log")

    @property
    def number(self):
        return next(filter(str.isdigit, self.log.splitlines()), None)

    def is_ready(self):
        return self.number is not None


class Driver(Process):
    """A WebDriver server. Its home is a throwaway folder."""

    def __init__(self, name, folder, *arguments, **variables):
        self.port = free_port()
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder), "LANG": "C.UTF-8"}
        command = [find_program(name), f"--host={LOOPBACK}", f"--port={self.port}", *arguments]
        super().__init__(command, log_file=folder / "driver.log", env=env | variables)

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0


def _webkit(folder, stack):
    display = Display(folder)
    stack.callback(display.stop)
    display.start()
    # The toolbar would keep the window wider than a phone.
    style = folder / ".config" / "gtk-3.0" / "gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text("* { min-width: 0; padding: 0; margin: 0; font-size: 4px; }")
    driver = Driver(
        "WebKitWebDriver",
        folder,
        DISPLAY=f":{display.number}",
        # There is no graphics card, and no desktop to ask for settings or accessibility.
        WEBKIT_DISABLE_COMPOSITING_MODE="1",
        GSETTINGS_BACKEND="memory",
        NO_AT_BRIDGE="1",
    )
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return driver, options


def _firefox(folder, stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr")
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # The toolbar would keep the window wider than a phone.
    style = folder / "profile" / "chrome" / "userChrome.css"
    style.parent.mkdir(parents=True)
    style.write_text(":root { min-width: 0 !important; } #navigator-toolbox { display: none !important; }")
    options.add_argument("--profile")
    options.add_argument(str(folder / "profile"))
    return Driver("geckodriver", folder, "--websocket-port=0", MOZ_CRASHREPORTER_DISABLE="1"), options


ENGINES = {"webkit": _webkit, "firefox": _firefox}


@contextmanager
def launch(engine, folder, proxy):
    """Yields Selenium's session."""
    with ExitStack() as stack:
        driver, options = ENGINES[engine](folder, stack)
        options.proxy = Proxy({"proxyType": ProxyType.MANUAL, "httpProxy": proxy, "sslProxy": proxy})
        stack.callback(driver.kill)
        driver.start()
        url = f"http://{LOOPBACK}:{driver.port}"
        config = ClientConfig(url, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=120)
        connection = RemoteConnection(client_config=config)
        yield stack.enter_context(webdriver.Remote(connection, options=options))
