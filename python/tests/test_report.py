"""The HTML report in headless Chromium, which is found on the PATH or through $CHROMIUM."""

import json
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

MARKUP = "\"'></span></script><img src=x onerror=\"document.title='run'\">"
RECORDS = [
    {"id": "en", "lang": "en", "text": "No fever.\n  It may not be  gout.", "targets": [[3, 8]]},
    {"id": "es", "lang": "es", "text": "Sin fiebre."},
    {"id": "fr", "lang": "fr", "text": "Pas de toux."},
    {"id": "zh", "lang": "zh", "text": "无发热。"},
    {"id": "ar", "lang": "ar", "text": "CT: لا يوجد نزيف."},
    {"id": MARKUP, "lang": "en", "text": f"No {MARKUP}", MARKUP: MARKUP, "targets": [[3, 20, MARKUP]]},
]


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def page(browser, command, tmp_path):
    report = tmp_path / "report.html"
    command("annotate", "--input=jsonl", "-o", report, stdin="\n".join(map(json.dumps, RECORDS)))
    page, errors, requests = browser.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    yield page
    page.close()
    assert (errors, requests) == ([], [report.as_uri()])


def style(locator, name, pseudo=None):
    return locator.evaluate("(mark, [name, pseudo]) => getComputedStyle(mark, pseudo)[name]", [name, pseudo])


def test_every_text_is_shown_as_it_was_given(page):
    assert page.locator(".text").all_text_contents() == [record["text"] for record in RECORDS]
    assert all(article.locator(".cue").count() for article in page.locator("article").all())
    page.locator("button.tree").last.click()
    assert page.locator("img").count() == 0 and page.title() == "negspec report"


def test_hovering_gives_the_rules_and_lights_the_scope(page, english):
    cue = page.locator(".cue").first
    cue.hover()
    assert ", ".join(english.analyze("No fever.").findings[0].rules) in cue.get_attribute("title")
    assert page.locator(".lit").all_text_contents() == ["No", "fever"]


def test_nested_scopes_differ_in_more_than_colour(page):
    inner = page.locator(".scope .scope").first
    outer = inner.locator("xpath=ancestor::*[@class='scope'][1]")
    for name in ("borderBottomStyle", "paddingBottom"):
        assert style(inner, name) != style(outer, name)
    tags = [
        style(page.locator(f".cue[data-kind={kind}]").first, "content", "::before")
        for kind in ("negation", "speculation")
    ]
    assert tags == ['"neg"', '"spec"']


def test_a_filter_hides_its_kind(page):
    page.get_by_label("negation").uncheck()
    assert style(page.locator(".cue").first, "backgroundColor") == "rgba(0, 0, 0, 0)"
    page.get_by_label("only documents").check()
    assert page.locator("article:visible h2").all_text_contents() == ["en"]


@pytest.mark.parametrize(("number", "direction"), [(0, "ltr"), (4, "rtl")])
def test_a_tree_opens_on_demand_in_the_direction_of_its_text(page, number, direction):
    text = page.locator(".text").nth(number)
    assert style(text, "direction") == direction and text.locator("svg").count() == 0
    text.locator("button.tree").first.click()
    places = [float(word.get_attribute("x")) for word in text.locator("svg text:not([class])").all()]
    assert places == sorted(places, reverse=direction == "rtl")
    assert text.locator("svg path").count() == len(places) - 1 > 0
    text.locator("button.tree").first.click()
    assert text.locator("svg").count() == 0
