"""The strategy page and a study's HTML report."""

from itertools import product

import pytest
from playwright.sync_api import expect

from hanpan.games import GAMES
from hanpan.lab.study.outline import Outline
from hanpan.lab.study.report import html_report
from scripts.publish_strategy import stored
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.visitors import DESKTOP, PHONE

READ_ROWS = """(section) => [...section.querySelectorAll(".strategy-chart li")].map((row) => {
    const text = (part) => row.querySelector(`.strategy-${part}`).textContent;
    const box = (part) => row.querySelector(`.strategy-${part}`).getBoundingClientRect();
    const [band, dot, zero] = [box("band"), box("dot"), box("tick.zero")];
    const [middle, line] = [dot, zero].map(({left, right}) => (left + right) / 2);
    const drawn = band.left > line ? "higher" : band.right < line ? "lower" : "unclear";
    const onBand = band.left < middle && middle < band.right;
    return [text("name b"), text("verdict"), text("result"), text("margin"), drawn, onBand];
})"""


def every_row(section):
    groups = [group.get_by_role("button").all() for group in section.get_by_role("group").all()]
    for buttons in product(*groups):
        for button in buttons:
            button.dispatch_event("click")
        yield from map(tuple, section.evaluate(READ_ROWS))


def expected_rows(section):
    for chart in section.charts:
        subject = ""
        for row in chart.rows:
            subject = row.group or subject
            yield subject or row.label, row.verdict, row.sentence, row.margin, row.finding.verdict, True


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_page_says_and_draws_every_stored_finding_as_the_doc_does(visitors, lang):
    page = visitors.open("/strategy", lang=lang, size=DESKTOP)
    for game in GAMES:
        outline = Outline(stored(game), lang)
        page.get_by_role("button", name=outline.game, exact=True).click()
        for section in outline.sections():
            shown = page.locator(f"[data-question={section.question}]")
            assert sorted(every_row(shown)) == sorted(expected_rows(section))
            summary = [
                " · ".join(each.locator("dt, dd").all_inner_texts())
                for each in shown.locator("dl > div").all()
            ]
            assert summary == [f"{words} · {subjects}" for _, words, subjects in section.summary]


@pytest.mark.parametrize(
    ("game", "lang", "size", "theme"),
    [
        ("onecard", "en", PHONE, "light"),
        ("onecard", "ko", DESKTOP, "dark"),
        ("urisai", "ko", PHONE, "dark"),
        ("urisai", "en", DESKTOP, "light"),
    ],
)
def test_the_page_fits_and_is_accessible(visitors, game, lang, size, theme):
    page = visitors.open(f"/strategy?game={game}", lang=lang, size=size, theme=theme)
    expect(page.locator("[data-question]")).to_have_count(len(stored(game).questions))
    assert_fits(page)
    assert_accessible(page)


def test_the_front_page_leads_there_and_a_choice_keeps_the_focus_and_the_address(visitors):
    page = visitors.open("/")
    page.locator("a[href='/strategy']").click()
    eight = page.get_by_role("button", name="8 players")
    eight.press("Enter")
    expect(eight).to_be_focused()
    expect(eight).to_have_attribute("aria-pressed", "true")
    page.get_by_role("group", name="Which game?").get_by_role("button").last.click()
    page.reload()
    expect(page.get_by_role("heading", name="Which team has it easier?")).to_be_visible()
    page.goto("/strategy?game=chess")
    expect(page.get_by_role("heading", name="Does the old advice work?")).to_be_visible()


@pytest.mark.parametrize(("game", "lang", "theme"), [("onecard", "ko", "light"), ("urisai", "en", "dark")])
def test_a_report_opens_from_a_file_and_fetches_nothing(visitors, tmp_path, game, lang, theme):
    study, report = stored(game), tmp_path / "report.html"
    report.write_text(html_report(study, lang), encoding="utf-8")
    page, requests = visitors.device(theme=theme), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    expect(page.locator("circle")).to_have_count(len(study.findings))
    assert requests == [report.as_uri()]
    assert_fits(page)
    assert_accessible(page)
