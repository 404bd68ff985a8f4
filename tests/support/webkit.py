"""Real WebKit, the engine of Safari: WebKitGTK's MiniBrowser on a display of its own, driven by mouse."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.client import KEY, PATIENCE_S

# A tablet knows the server by a name like this. Unlike localhost, it is no secure context.
SERVER_NAME = f"{socket.gethostname().partition('.')[0]}.local"
WINDOW = {"width": 800, "height": 640}
_DOUBLE_TAP_S = 0.75


def _installed(path, name):
    assert path, f"{name} is missing: `make test` installs it."
    return str(path)


def _library(pattern):
    return next(Path("/usr/lib").glob(f"*/{pattern}"), None)


@contextmanager
def _display():
    command = [_installed(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def launch(folder):
    """Starts a browser that keeps its files in `folder`, and for which SERVER_NAME is loopback."""
    hosts = folder / "hosts"
    hosts.write_text(f"127.0.0.1 localhost {SERVER_NAME}\n")
    settings = folder / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    # The page hears this as a wish for reduced motion, so nothing moves from under the mouse.
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _installed(_library("webkit2gtk-4.*/MiniBrowser"), "WebKit")
    options.add_argument("--automation")
    with _display() as display, ExitStack() as running:
        environment = {
            "DISPLAY": display,
            "HOME": str(folder),
            "LD_PRELOAD": _installed(_library("libnss_wrapper.so"), "nss_wrapper"),
            "NSS_WRAPPER_HOSTS": str(hosts),
            "PATH": os.environ["PATH"],
            # With no graphics card, compositing is slow.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        program = _installed(shutil.which("WebKitWebDriver"), "WebKitWebDriver")
        service = webdriver.WebKitGTKService(program, env=environment)
        service.start()
        running.callback(service.stop)
        # Remote, because webdriver.WebKitGTK uses a part of Selenium that Selenium has deprecated.
        direct = ClientConfig(
            service.service_url, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=3 * PATIENCE_S
        )
        with webdriver.Remote(RemoteConnection(client_config=direct), options=options) as driver:
            driver.set_window_size(**WINDOW)
            yield WebKitPage(driver)


class WebKitPage:
    """What a player does. Each step waits for what it needs, as a page can load before its modules run."""

    def __init__(self, driver):
        self.driver = driver
        moving = (StaleElementReferenceException, ElementClickInterceptedException)
        self._wait = WebDriverWait(driver, PATIENCE_S, 0.05, moving)

    def open(self, server, path):
        self.driver.get(f"http://{SERVER_NAME}:{server.port}{path}?key={KEY}")
        # On a busy machine the driver can answer while the page before is still there.
        self.wait_until(f"location.port === '{server.port}' && location.pathname === '{path}'")

    def set_preference(self, server, name, value):
        self.open(server, "/static/icon.svg")
        self.driver.execute_script("localStorage.setItem(...arguments)", name, value)

    def find(self, selector):
        return self._wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def wait_until(self, expression):
        self._wait.until(lambda driver: driver.execute_script(f"return {expression}"), expression)

    def shows(self, selector, *texts):
        """Waits for an element to hold one of some texts, and gives that one."""

        def found(driver):
            held = driver.execute_script("return document.querySelector(arguments[0])?.textContent", selector)
            return next((text for text in texts if text in (held or "")), None)

        return self._wait.until(found, str(texts))

    def click(self, square):
        self._click(By.CSS_SELECTOR, f'[data-square="{square}"]')

    def press(self, *names):
        for name in names:
            # Any sooner, and the page takes it for the second half of a double tap.
            time.sleep(_DOUBLE_TAP_S)
            self._click(By.XPATH, f'//button[normalize-space()="{name}"]')

    def _click(self, by, target):
        self._wait.until(lambda driver: driver.find_element(by, target).click() or True, target)
