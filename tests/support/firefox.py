"""Real Firefox on the real web app. Selenium drives it, because Playwright needs a build of its own."""

import os
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import GECKODRIVER, firefox_program

# Under a driver, Firefox turns off updates, telemetry and safe browsing. These end the rest of its own traffic.
_OFFLINE = {
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # The app's address needs no lookup.
    "network.proxy.type": 0,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
_NOT_YET = (ElementClickInterceptedException, StaleElementReferenceException)


class Window:
    """It finds an element by a CSS selector and a part of its text, and waits until that is on show."""

    def __init__(self, driver):
        self.driver = driver

    def find(self, selector, text=""):
        return self._until(lambda: self._shown(selector, text), f"{selector} with “{text}” is not shown")

    def click(self, selector, text=""):
        def clicked():
            if element := self._shown(f"{selector}:not([aria-disabled=true])", text):
                element.click()
            return element

        self._until(clicked, f"{selector} with “{text}” cannot be clicked")

    def editor(self):
        """It has the focus, inside a shadow root that no selector reaches."""
        focused = "return document.activeElement.shadowRoot?.activeElement"
        return self._until(lambda: self.driver.execute_script(focused), "no editor has the focus")

    def _shown(self, selector, text):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return next((element for element in found if text in element.text and element.is_displayed()), None)

    def _until(self, condition, message):
        return WebDriverWait(self.driver, 60, 0.1, _NOT_YET).until(lambda _: condition(), message)


@contextmanager
def firefox():
    """A profile of its own. Any error in a script fails the test."""
    assert firefox_program() and GECKODRIVER.exists(), "Install Firefox and its driver with `make browser`."
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = firefox_program(), True
    options.add_argument("--headless")
    options.preferences.update(_OFFLINE)
    env = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # Else it ignores `services.settings.server`.
    faults = []
    with webdriver.Firefox(options, webdriver.FirefoxService(str(GECKODRIVER), env=env)) as driver:
        driver.script.add_javascript_error_handler(lambda error: faults.append(error.text))
        driver.set_window_size(1280, 800)
        yield Window(driver)
    assert not faults
