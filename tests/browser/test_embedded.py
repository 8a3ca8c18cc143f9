"""The app as a Space shows it: in another site's frame, here with a password."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.lectures import write_lecture
from tests.serving import running_app

pytestmark = pytest.mark.browser

SANDBOX = "allow-downloads allow-forms allow-same-origin allow-scripts"
CLIPPED = """(caption) => {
    caption.textContent = "A sentence that goes on and on. ".repeat(18);
    const beyond = caption.getBoundingClientRect().bottom > innerHeight;
    return beyond || caption.scrollHeight > caption.clientHeight;
}"""


@pytest.fixture
def browser_flags():
    return ["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"]


@pytest.fixture
def host_site(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with (
        running_app("--mock", env={"AIPROF_PASSWORD": "open sesame"}) as app,
        ThreadingHTTPServer(("127.0.0.1", 0), handler) as site,
    ):
        frame = f'<iframe name=app src="{app}" sandbox="{SANDBOX}" width=1300 height=860></iframe>'
        (tmp_path / "index.html").write_text(frame)
        threading.Thread(target=site.serve_forever).start()
        yield f"http://school.test:{site.server_port}"
        site.shutdown()


def test_a_password_lets_a_framed_page_work_without_cookies(page, host_site, tmp_path):
    page.goto(host_site)
    app = page.frame("app")
    app.get_by_label("Password").fill("open sesame")
    app.get_by_role("button", name="Enter").click()
    lecture = write_lecture(tmp_path / "volcanoes.pdf")
    app.locator("#lecture-upload input[type=file]").set_input_files(lecture)
    expect(app.locator(".stage-caption")).not_to_be_empty()
    assert "course=" in app.url and "/pass/" not in app.url

    app.evaluate("location.reload()")
    expect(app.locator(".stage")).to_have_attribute("data-state", "paused")
    expect(app.get_by_role("button", name="Open another lecture")).to_be_visible()
    expect(app.locator("#front")).to_be_hidden()
    app.wait_for_function("document.querySelector('.stage-frame img').naturalWidth")
    assert not app.locator(".stage-caption").evaluate(CLIPPED)
    assert not page.context.cookies()


def test_the_lecture_comes_back_when_the_page_around_the_frame_is_loaded_again(page, host_site):
    def enter(query):
        # This browser allows storage only in a frame of the same site.
        page.goto(host_site.replace("school.test", "127.0.0.1") + query)
        app = page.frame("app")
        app.get_by_label("Password").fill("open sesame")
        app.get_by_role("button", name="Enter").click()
        return app

    app = enter("/")
    app.get_by_role("button", name="Try the prepared lecture").click()
    app.get_by_role("button", name="Slide 4").click()
    expect(app.locator(".stage-caption")).to_contain_text("rest of the image")
    expect(enter("/?again").locator(".stage")).to_have_attribute("data-slide", "4")
