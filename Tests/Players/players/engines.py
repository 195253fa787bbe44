"""How Chromium, WebKitGTK and Firefox are started and spoken to."""

from __future__ import annotations

import http.client
import json
import os
import subprocess
from typing import Any, ClassVar

from .browser import Browser
from .player import TIMEOUT, PlayerError
from .processes import LOOPBACK, await_port, free_port, stop


class _WebDriverBrowser(Browser):
    _ROUTES: ClassVar[dict[str, str]] = {
        "Navigate": "url",
        "SetWindowRect": "window/rect",
        "ExecuteAsyncScript": "execute/async",
        "PerformActions": "actions",
        "TakeScreenshot": "screenshot",
    }

    def command(self, name: str, **body: Any) -> Any:
        return self._request("POST" if body else "GET", f"{self._session}/{self._ROUTES[name]}", body)

    def _connect(self, driver: str, capabilities: dict[str, Any], **env: str) -> dict[str, Any]:
        self._port = free_port()
        await_port(self._port, self._spawn(driver, f"--port={self._port}", **env)).close()
        reply = self._request("POST", "/session", {"capabilities": {"alwaysMatch": capabilities}})
        self._session = f"/session/{reply['sessionId']}"
        return dict(reply["capabilities"])

    def _request(self, method: str, route: str, body: dict[str, Any]) -> Any:
        connection = http.client.HTTPConnection(LOOPBACK, self._port, timeout=TIMEOUT)
        try:
            connection.request(method, route, json.dumps(body) if body else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise PlayerError(f"{value['error']}: {value['message']}")
        return value


class Chromium(_WebDriverBrowser):
    """Debian: chromium, chromium-driver."""

    def _launch(self) -> dict[str, Any]:
        args = [
            "--headless",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--force-color-profile=srgb",
            f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
            f"--blink-settings=preferredColorScheme={0 if self.dark else 1}",
            *["--force-prefers-reduced-motion"] * self.reduced_motion,
            *["--no-sandbox"] * (os.geteuid() == 0),  # Chromium's sandbox does not run as root
        ]
        return self._connect("chromedriver", {"goog:chromeOptions": {"args": args}})


class WebKit(_WebDriverBrowser):
    """Debian: webkit2gtk-driver, xvfb. WebKitGTK has no headless mode, so it gets its own X server."""

    def _launch(self) -> dict[str, Any]:
        settings = self._home / ".config/gtk-3.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"[Settings]\ngtk-enable-animations={int(not self.reduced_motion)}\n")
        xvfb = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "4096x2304x24", "-nolisten", "tcp"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._cleanup.callback(stop, xvfb)
        assert xvfb.stdout
        with xvfb.stdout:
            display = f":{int(xvfb.stdout.readline())}"
        return self._connect(
            "WebKitWebDriver",
            {},
            DISPLAY=display,
            GTK_THEME="Adwaita:dark" if self.dark else "Adwaita",
            NO_AT_BRIDGE="1",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            WEBKIT_SKIA_ENABLE_CPU_RENDERING="1",  # never WEBKIT_DISABLE_COMPOSITING_MODE: screenshots hang
        )


class Firefox(Browser):
    """Debian: firefox-esr. Driven over its built-in Marionette socket, so no driver is needed."""

    def command(self, name: str, **body: Any) -> Any:
        if name == "TakeScreenshot":
            body["full"] = False
        if name == "ExecuteAsyncScript":
            body["sandbox"] = None  # share globals with the page
        message = json.dumps([0, 0, f"WebDriver:{name}", body]).encode()
        self._wire.write(b"%d:%s" % (len(message), message))
        self._wire.flush()
        _, _, error, result = self._receive()
        if error:
            raise PlayerError(f"{error['error']}: {error['message']}")
        return result.get("value", result) if result else None

    def _receive(self) -> Any:
        length = b""
        while (byte := self._wire.read(1)) != b":":
            if not byte:
                raise PlayerError("Firefox closed the connection")
            length += byte
        return json.loads(self._wire.read(int(length)))

    def _launch(self) -> dict[str, Any]:
        port, profile = free_port(), self._home / "profile"
        prefs = {
            "marionette.port": port,
            "network.dns.disabled": True,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "ui.prefersReducedMotion": int(self.reduced_motion),
            "ui.systemUsesDarkTheme": int(self.dark),
        }
        profile.mkdir()
        (profile / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in prefs.items()))
        process = self._spawn("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(profile))
        with await_port(port, process) as connection:
            self._wire = self._cleanup.enter_context(connection.makefile("rwb"))
        self._receive()  # the greeting
        return dict(self.command("NewSession")["capabilities"])
