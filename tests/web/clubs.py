"""A club night's people, each at their own browser."""

import re

from playwright.sync_api import expect

LAPTOP, TELEVISION = (1100, 700), (960, 540)  # the hall screen scales with its height
# A tap from outside costs ten times as much, and an evening has a thousand.
KEEP_SCORE = """async ([rounds, goOn, then]) => {
  const find = async (selector, words = "") => {
    for (const began = Date.now(); Date.now() - began < 120000; ) {
      const found = document.querySelector(selector);
      if (found?.textContent.includes(words)) return found;
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    throw new Error(`no ${selector} in: ${document.body.innerText}`);
  };
  if (goOn) (await find(".onward:enabled")).click();
  for (const [index, [outcome, ...twenties]] of rounds.entries()) {
    const form = `[aria-label="Round ${index + 1}"]`;
    const press = (selector) => document.querySelector(`${form} ${selector}`).click();
    await find(form);
    press(`.outcomes > :nth-child(${outcome + 1})`);
    for (const [side, count] of twenties.entries())
      for (let each = 0; each < count; each++) press(`.counter:nth-child(${side + 1}) > :last-child`);
    press(".primary");
  }
  await find(".verdict", then);
  return [...document.querySelectorAll(".matchup .name")].map((name) => name.textContent);
}"""
ROWS = "rows => rows.map(row => [...row.cells].map(cell => (cell.querySelector('.name') ?? cell).innerText))"
WON, TIED, LOST = range(3)  # by the side that shoots first


def rows_of(tab):
    return tab.page.locator(".ranking tbody tr").evaluate_all(ROWS)


def sticks_out(tab):
    """Whether the page is wider than the screen."""
    return tab.page.evaluate("document.documentElement.scrollWidth") > tab.page.viewport_size["width"]


class Organiser:
    def __init__(self, tab, address):
        self.tab, self.page = tab.open(address), tab.page
        self.press, self.sees = tab.press, tab.sees

    def follow(self, link):
        self.page.get_by_role("link", name=link).first.click()

    def fill(self, **fields):
        for label, value in fields.items():
            field = self.page.get_by_label(re.compile(f"^{label.replace('_', ' ')}", re.I)).last
            is_menu = field.evaluate("field => field.tagName") == "SELECT"
            field.select_option(label=value) if is_menu else field.fill(str(value))

    def confirm(self, label, *words):
        """Reads what the sheet says, and then agrees to it."""
        for each in words:
            self.sees(each, "#sheet")
        self.press(label)
        expect(self.page.locator("#sheet")).to_be_hidden()

    def new_event(self, name, field=(), **fields):
        self.press("New event")
        self.sees("New event", "#sheet")
        self.fill(name=name, **fields)
        self.confirm("Create")
        self.sees("Nobody has entered yet")
        for each in field:
            self.enter(*each.split(" & "))
            self.sees(each, ".people")

    def enter(self, *names):
        for box, name in zip(self.page.locator(".entry-line input").all(), names, strict=True):
            box.fill(name)
        box.press("Enter")

    def choose_file(self, label, text, encoding="utf-8"):
        with self.page.expect_file_chooser() as chooser:
            self.press(label)
        chooser.value.set_files({"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)})

    def download(self, label):
        with self.page.expect_download() as download:
            self.press(label)
        return download.value.path().read_text("utf-8-sig")

    def draw(self, label, *words):
        self.press(label)
        self.confirm("Draw", "What will change".upper(), *words)

    def codes(self):
        """Where the printed codes lead: each board's, and then the hall's."""
        self.press("Print and files")
        self.follow("Board codes")
        self.sees("Scan to follow")
        found = self.page.locator(".paper a").evaluate_all("links => links.map(link => link.href)")
        self.follow("Back")
        return found

    def open_game(self, *names):
        games = self.page.locator("button.game")
        for name in names:
            games = games.filter(has_text=name)
        games.first.click()

    def type_score(self, score):
        """By name, each side's points and 20s."""
        for name, (points, twenties) in score.items():
            self.fill(**{f"Points for {name}": points, f"20s for {name}": twenties})
        self.press("Save")

    def score(self, score):
        self.open_game(*score)
        self.type_score(score)
        expect(self.page.locator("#sheet")).to_be_hidden()

    def games_to_play(self):
        """Those of the round being played."""
        names = "games => games.map(game => [...game.querySelectorAll('.name')].map(name => name.innerText))"
        return self.page.locator('button.game[data-state="now"]').evaluate_all(names)


class Scorer:
    """A phone at a board."""

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.press, self.sees = tab.press, tab.sees

    def scan(self, code):
        self.page.goto("about:blank")  # a camera opens the page afresh
        self.tab.open(code)
        self.sees("Draw and standings")
        return self

    @property
    def names(self):
        return self.page.locator(".matchup .name").all_inner_texts()

    def tap_round(self, number, outcome, *twenties):
        form = self.page.get_by_label(f"Round {number}", exact=True)
        form.locator(".outcomes button").nth(outcome).tap()
        for name, count in zip(self.names, twenties, strict=False):
            for _ in range(count):
                self.press(f"One 20 more for {name}")
        form.locator(".primary").tap()

    def keep_score(self, rounds, then="Result entered", go_on=False):
        """Each round is an outcome, and each side's 20s. It gives the names on the card."""
        return self.page.evaluate(KEEP_SCORE, [rounds, go_on, then])
