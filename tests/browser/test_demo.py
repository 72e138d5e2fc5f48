"""The demo, played on a phone as a newcomer would."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)
SECOND_TAP = 1_000  # milliseconds, after which a press is surely a decision of its own


@pytest.fixture
def page(page):
    command = [sys.executable, "-m", "cli", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            page.goto(demo.stdout.readline().split()[-1])
            yield page
        finally:
            page.goto("about:blank")
            demo.terminate()


def newest(page):
    return page.locator(".channel-message").last


def button(message, label):
    return message.locator("button:enabled").filter(has_text=re.compile(f"^({label})")).first


def walk(page, *labels):
    """Presses each in turn, on the newest message."""
    for label in labels:
        button(newest(page), label).click()
        page.wait_for_timeout(SECOND_TAP)


def submit(page, picked, **typed):
    form = page.get_by_role("dialog")
    with page.expect_response(lambda response: response.request.method == "POST"):
        form.get_by_role("combobox").first.click()
    page.wait_for_timeout(500)  # the form is drawn again once its list has come
    page.get_by_role("option", name=picked).first.click()
    for label, text in typed.items():
        form.get_by_label(label).fill(text)
    form.get_by_role("button", name="Submit").click()


def test_a_first_hand_takes_two_taps_and_can_be_checked(page):
    walk(page, "Play", "Deal")
    hand = page.locator(".channel-message", has_text="round 1")
    while not button(hand, "Verify").count():
        before = hand.text_content()
        button(hand, "Stand|No insurance|Verify").focus()
        if not button(hand, "Verify").count():
            button(hand, "Stand|No insurance").click()
            expect(hand).not_to_have_text(before)
    expect(button(hand, "Deal again")).to_be_in_viewport(ratio=1)

    page.wait_for_timeout(SECOND_TAP)
    button(hand, "Verify").click()
    link = page.locator("a", has_text="Check it yourself").get_attribute("href")
    page.goto(link)
    expect(page.locator("#verdict")).to_contain_text("The cards and the payouts check out")


def test_from_home_a_member_gives_and_an_admin_sells_a_role(page):
    messages = page.locator("#channel-message-list")
    walk(page, "Home", "More", "Give")
    submit(page, "guest12", **{"A gift": "25"})
    expect(messages).to_contain_text(re.compile("player gave.*guest12"))

    page.get_by_label("Viewing as").select_option(label="admin")
    expect(messages).not_to_contain_text("Only you can see this")
    button(messages, "Home").click()
    expect(newest(page)).to_contain_text("Croupier · admin")
    walk(page, "Desk", "Shop", "Add role")
    submit(page, "VIP", Price="100")
    expect(newest(page)).to_contain_text("VIP")
    expect(button(newest(page), "Change 1")).to_be_visible()


def test_typed_commands_deal_and_send_and_replies_stay_in_view(page):
    for text, answer in (("/help", "Your bonus"), ("/blackjack bet:50", "round 1")):
        page.locator("#channel-composer-input").press_sequentially(text)
        if ":" in text:
            page.keyboard.press("Enter")
        else:  # as on Discord, it is picked from a list
            page.locator(".command-entry", has_text=text).first.click()
            page.locator("#channel-composer button[type=submit]:visible").click()
        expect(newest(page)).to_contain_text(answer)
        expect(newest(page).locator("button:not(.message-action-button)").last).to_be_in_viewport()
    page.reload()
    expect(
        newest(page).locator("button", has_text=re.compile("Hint|Deal again"))
    ).to_be_in_viewport()

    page.locator("#channel-composer-input").press_sequentially("/baccarat")
    page.locator(".command-entry").first.click()
    expect(page.locator("#channel-composer button[type=submit]:visible")).to_be_in_viewport(ratio=1)


def test_a_host_picks_an_hour_and_then_a_suggested_start(page):
    messages = page.locator("#channel-message-list")
    page.get_by_label("Viewing as").select_option(label="admin")
    expect(messages).not_to_contain_text("Only you can see this")
    button(messages, "Home").click()
    expect(newest(page)).to_contain_text("Croupier · admin")
    walk(page, "Host", "New event", "Skill Cup", "Name and time")
    form = page.get_by_role("dialog")
    for box, place in ((0, 5), (1, 22)):
        form.get_by_role("combobox").nth(box).click()
        page.get_by_role("listbox").get_by_role("option").nth(place).click()
    form.get_by_role("button", name="Submit").click()
    expect(newest(page)).to_contain_text("Changed, and not announced yet")
    walk(page, "Publish")

    page.locator("#channel-composer-input").press_sequentially("/host edit")
    page.locator(".command-entry", has_text="/host edit").first.click()
    page.locator("input[data-option=tournament]").press_sequentially("Skill")
    page.locator(".command-suggestion", has_text="Skill Cup").click()
    page.get_by_text(re.compile(r"\+\d+ (more|option)")).click()
    page.locator(".command-suggestion", has_text=re.compile("^start")).click()
    page.locator("input[data-option=start]").fill("tomorrow half past eight")
    expect(page.locator(".command-suggestion")).to_have_text(
        [re.compile("08:30"), re.compile("20:30")]
    )
    page.locator(".command-suggestion").last.click()
    page.locator("#channel-composer button[type=submit]:visible").click()
    expect(newest(page)).to_contain_text("Is the start right?")


def test_one_person_sees_a_gift_a_full_table_and_a_podium(page):
    messages = page.locator("#channel-message-list")
    page.get_by_role("button", name="Guests").click()
    expect(messages).to_contain_text(re.compile(r"guest\d+ gave.*player"))
    table = page.locator(".channel-message", has_text="Change bet")
    button(table, "Bet").click()
    for number in range(1, 7):
        expect(table).to_contain_text(f"guest{number}")
    countdown = table.locator("time.discord-timestamp")
    expect(countdown).not_to_have_text(countdown.text_content(), timeout=8_000)

    page.get_by_role("button", name="Tournament").click()
    expect(messages).to_contain_text("6 of 7 entered")
    button(messages, "Join").click()
    expect(messages).to_contain_text("is starting")
    page.get_by_role("button", name="+1 hour").click()
    expect(messages).to_contain_text("the title", timeout=120_000)


def test_the_language_can_be_switched(page):
    page.get_by_label("Language").select_option("ru")
    expect(newest(page)).to_contain_text("фишек")
    walk(page, "Blackjack", "Сдать|Раздать")
    expect(newest(page)).to_contain_text("Дилер")
