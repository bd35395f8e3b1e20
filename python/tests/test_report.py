"""The HTML report in headless Chromium, which is found on the PATH or through $CHROMIUM."""

import json

import pytest

MARKUP = "\"'></span></script><img src=x onerror=\"document.title='run'\">"
RECORDS = [
    {"id": "en", "lang": "en", "text": "No fever.\n  It may not be  gout.", "targets": [[3, 8]]},
    {"id": "es", "lang": "es", "text": "Sin fiebre."},
    {"id": "fr", "lang": "fr", "text": "Pas de toux."},
    {"id": "zh", "lang": "zh", "text": "无发热。"},
    {"id": "ar", "lang": "ar", "text": "CT: لا يوجد نزيف."},
    {"id": MARKUP, "lang": "en", "text": f"No {MARKUP}", MARKUP: MARKUP, "targets": [[3, 20, MARKUP]]},
]
NOTES = {
    "both": "Diabetes and asthma.",
    "denied": "No diabetes. Her mother has diabetes.",
    "doubted": "Possible diabetes. No asthma.",
    "later": "No diabetes at first. Diabetes today.",
    "bare": "Doing well.",
}


@pytest.fixture
def show(browser, command, tmp_path):
    """Opens the report of some records or files."""
    report, page, errors, requests = tmp_path / "report.html", browser.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))

    def show(records, *options, code=0):
        command("annotate", "-o", report, *options, stdin="\n".join(map(json.dumps, records)), code=code)
        page.goto(report.as_uri())
        return page

    yield show
    page.close()
    assert (errors, set(requests)) == ([], {report.as_uri()})


@pytest.fixture
def page(show):
    return show(RECORDS)


@pytest.fixture
def terms(tmp_path):
    (tmp_path / "terms.txt").write_text("diabetes\nasthma\ngout\n")
    return ["--lang=en", "--terms", tmp_path / "terms.txt"]


@pytest.fixture
def notes(show, terms):
    return show([{"id": name, "text": text} for name, text in NOTES.items()], *terms)


def shown(page):
    return page.locator("article:visible h2").all_text_contents()


def counts(page, label):
    buttons = page.locator(f"#labels button[data-label={label}]:enabled").all()
    return {button.get_attribute("data-answer"): int(button.text_content()) for button in buttons}


def style(locator, name, pseudo=None):
    return locator.evaluate("(mark, [name, pseudo]) => getComputedStyle(mark, pseudo)[name]", [name, pseudo])


def test_every_text_is_shown_as_it_was_given(page):
    assert page.locator(".text").all_text_contents() == [record["text"] for record in RECORDS]
    assert all(article.locator(".cue").count() for article in page.locator("article").all())
    page.locator("button.tree").last.click()
    assert page.locator("#labels tbody th").all_text_contents() == ["fever", MARKUP]
    page.locator("#labels tbody tr").last.locator("button:enabled").first.click()
    assert shown(page) == [MARKUP]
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
    assert tags == ['"negated"', '"uncertain"']


def test_a_filter_hides_its_kind(page):
    for kind in ("negated", "affirmed"):
        page.get_by_role("checkbox", name=kind).uncheck()
    assert style(page.locator(".cue").first, "backgroundColor") == "rgba(0, 0, 0, 0)"
    page.get_by_label("only documents").check()
    assert shown(page) == ["en"]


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


def test_the_table_of_labels_counts_documents_and_filters_them(notes):
    assert counts(notes, "diabetes") == {
        "affirmed": 2,
        "uncertain": 1,
        "negated": 1,
        "not mentioned": 1,
        "in the family": 1,
    }
    assert counts(notes, "gout") == {"not mentioned": 5}
    assert notes.locator("#labels").bounding_box()["y"] < notes.locator("article").first.bounding_box()["y"]
    for choice, documents in [
        ("diabetes, affirmed", ["both", "later"]),
        ("diabetes, in the family", ["both", "denied", "later"]),
        ("asthma, not mentioned", ["denied", "later"]),
        ("diabetes, affirmed", ["denied"]),
    ]:
        notes.get_by_label(choice).click()
        assert shown(notes) == documents
    assert notes.locator(".chosen:visible").all_text_contents() == ["diabetes", "diabetes"]
    notes.get_by_text("Show all").click()
    assert shown(notes) == list(NOTES) and notes.locator("[aria-pressed=true], .chosen").count() == 0


def test_one_of_many_labels_is_found_by_its_name(show):
    page = show([{"text": "No fever.", "targets": [[3, 8, f"sign {n}"] for n in range(1200)]}], "--lang=en")
    assert page.locator("#labels tbody tr").count() == 1000 and "200 more" in page.locator("#labels p").inner_text()
    page.get_by_label("Find a label").fill("Sign 1199")
    assert page.locator("#labels tbody th").all_text_contents() == ["sign 1199"]


@pytest.mark.parametrize("leave", ["back", "reload"])
def test_coming_back_keeps_the_controls_and_the_filter_in_step(notes, leave):
    notes.get_by_role("checkbox", name="negated").uncheck()
    notes.get_by_label("only documents").check()
    notes.get_by_label("asthma, not mentioned").click()
    if leave == "back":
        notes.goto("about:blank")
        notes.go_back()
    else:
        notes.reload()
    assert shown(notes) == ["denied", "later"] and "#" not in notes.url
    assert notes.get_by_label("only documents").is_checked() and notes.locator(".cue.off").count() == 3
    assert not notes.get_by_role("checkbox", name="negated").is_checked()
    assert notes.get_by_label("asthma, not mentioned").get_attribute("aria-pressed") == "true"


def test_a_note_whose_terms_are_all_affirmed_is_among_the_marked(notes):
    notes.get_by_label("only documents").check()
    assert shown(notes) == ["both", "denied", "doubted", "later"]
    notes.get_by_role("checkbox", name="affirmed").uncheck()
    assert shown(notes) == ["denied", "doubted", "later"]


@pytest.mark.parametrize("width", [360, 620, 880])
def test_nothing_is_cut_off_on_a_narrow_screen(show, terms, width):
    long = "pneumonoultramicroscopicsilicovolcanoconiosis"
    text = f"Her mother may not have had {long}. History of gout. Possible asthma. No diabetes. Return if gout."
    page = show([{"id": long * 2, long: long * 3, "text": text, "targets": [[28, 73, long * 2]]}], *terms)
    page.set_viewport_size({"width": width, "height": 2000})
    page.locator("summary").click()
    cut = """cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth + 1
        || cell.getBoundingClientRect().right > cell.closest("article, section").getBoundingClientRect().right)"""
    cells = page.locator("main :is(table, th, td, li, .rows):visible")
    assert cells.count() > 40 and cells.evaluate_all(f"{cut}.map(cell => cell.textContent)") == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(
    ("lang", "filler", "words"), [("en", "Ok. ", "Son has gout."), ("ar", "نعم. ", "أمه مصابة بالنقرس.")]
)
def test_a_tag_at_the_end_of_a_line_stays_in_its_box(show, lang, filler, words):
    page = show([{"text": filler * count + words} for count in range(12)], f"--lang={lang}")
    page.set_viewport_size({"width": 360, "height": 3000})
    moved = """() => [...document.querySelectorAll(".cue[data-tag]")].map(cue => {
        const [tag, start, line] = [getComputedStyle(cue, "::before"), cue.getClientRects()[0], cue.closest(".text")];
        const { left, right } = line.getBoundingClientRect();
        const room = line.dir === "rtl" ? start.right - left : right - start.left;
        return [parseFloat(tag.width) - room, parseFloat(tag.marginInlineStart)];
    })"""
    page.wait_for_selector(".cue[style*=shift]")
    tags = page.evaluate(moved)
    assert max(overhang for overhang, _ in tags) > 0 and all(overhang + shift < 1 for overhang, shift in tags)


def test_normal_chest_reports_can_be_chosen(show):
    reports = {"clear": "The lungs are clear.", "wet": "Small effusions.", "empty": ""}
    page = show([{"id": name, "text": text} for name, text in reports.items()], "--term-set=chest-xray")
    assert counts(page, '"No Finding"') == {"affirmed": 1, "negated": 1, "not mentioned": 1}
    page.get_by_label("No Finding, affirmed").click()
    assert shown(page) == ["clear"]


def test_a_tree_marks_its_cue_and_targets_and_needs_no_cue(show, terms):
    page = show([{"text": "<b>Caf&eacute;</b> visit: no diabetes. She has asthma."}], *terms)
    for button in page.locator("button.tree").all():
        button.click()

    def marked(role):
        return [(word.text_content(), word.get_attribute("data-kind")) for word in page.locator(f"svg .{role}").all()]

    assert marked("in-cue") == [("no", "negation")]
    assert marked("in-target") == [("diabetes", "negation"), ("asthma", "affirmed")]
    assert len({style(box, "fill") for box in page.locator("svg rect").all()}) == 3


def test_a_long_file_is_one_document_with_one_answer(show, terms, tmp_path):
    filler = ("word " * 2000 + "\n\n") * 60
    (tmp_path / "long.txt").write_text(f"No diabetes.\n\n{filler}Diabetes.\n")
    (tmp_path / "short.txt").write_text("No diabetes.")
    page = show([], tmp_path / "long.txt", tmp_path / "short.txt", *terms)
    assert page.locator("#count").text_content() == "Documents: 2 of 2" and page.locator("article").count() > 3
    assert counts(page, "diabetes") == {"affirmed": 1, "negated": 1}
    page.get_by_label("diabetes, affirmed").click()
    assert shown(page) == [str(tmp_path / "long.txt")] and page.locator("article[hidden]").count() == 1


def test_a_document_that_failed_has_no_status_and_is_never_hidden(show, terms, tmp_path):
    (tmp_path / "cut.txt").write_bytes((b"word " * 2000 + b"\n\n") * 30 + b"\xff Gout.")
    records = [{"id": "bad", "text": 7}, {"id": "good", "text": "Gout."}, {"id": "other", "text": "Well."}]
    page = show(records, tmp_path / "cut.txt", "-", "--keep-going", *terms, code=1)
    assert counts(page, "gout") == {"affirmed": 1, "not mentioned": 1}
    page.get_by_label("gout, affirmed").click()
    assert page.locator("#count").text_content() == "Documents: 3 of 4, 2 not analysed"


def test_each_idea_has_one_name(show):
    page = show([{"text": "It may not be gout. Possible rash.", "targets": [[29, 33]]}], "--lang=en")
    page.locator("summary").click()
    names = [
        style(page.locator(".cue[data-kind=speculation]").first, "content", "::before").strip('"'),
        style(page.locator(".badge"), "content", "::after").strip('"'),
        page.locator(".target").get_attribute("title").splitlines()[0],
        *page.locator(".bar [data-kind=speculation], tr[data-kind=speculation] td:first-child").all_text_contents(),
        page.locator(".answers b").text_content(),
    ]
    assert len(names) == 8 and {name.split(",")[0] for name in names} == {"uncertain"}
    assert counts(page, "rash") == {"uncertain": 1} and "speculation" not in page.locator("body").inner_text()
    # The tags of "may" and "not" would overlap in one row.
    assert len({style(cue, "bottom", "::before") for cue in page.locator(".cue").all()[:2]}) == 2


def test_an_allergen_is_not_shown_as_affirmed(show):
    page = show([{"text": "ALLERGIES: Penicillin.", "targets": [[11, 21]]}], "--lang=en")
    assert counts(page, "penicillin") == {"allergen": 1}
    assert style(page.locator(".badge"), "content", "::after") == '"allergen"'
    assert "section: allergies" in page.locator(".target").get_attribute("title")
