// Added to simcord's page: the demo's own controls, and a view that follows the newest message.

const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
const input = document.getElementById("channel-composer-input");

const controls = document.getElementById("toolbar").appendChild(document.createElement("div"));
const note = Object.assign(document.createElement("p"), { id: "demo-note", role: "status" });
const languages = Object.assign(document.createElement("select"), { ariaLabel: "Language" });
const buttons = {};
const SKIPS = { minute: "+1 min", hour: "+1 hour", day: "+1 day" };

async function ask(wish) {
  const headers = { "X-Simcord-Capability": location.hash.slice(1) };
  if (wish in SKIPS) note.textContent = "The clock is moving…";
  const answer = await (await fetch(`/demo?${wish}`, { headers })).json();
  note.textContent = answer.note;
  buttons.guests.setAttribute("aria-pressed", answer.guests);
  languages.replaceChildren(...Object.entries(answer.languages).map(
    ([code, name]) => new Option(name, code, false, code === answer.language)));
}

for (const [wish, label] of Object.entries({
  guests: "Guests", event: "Tournament", arena: "Arena", teams: "Teams", ...SKIPS,
})) {
  buttons[wish] = controls.appendChild(document.createElement("button"));
  Object.assign(buttons[wish], { textContent: label, className: "toolbar-button", type: "button" });
  buttons[wish].onclick = () => ask(wish);
}
controls.id = "demo-controls";
languages.onchange = () => ask(languages.value);
controls.append(languages, note);
ask("");

let newest, followUntil = 0;

// For a while, since pictures load late, and simcord puts the view back where it was.
function follow() {
  timeline.scrollTop = timeline.scrollHeight;
  if (performance.now() < followUntil) requestAnimationFrame(follow);
}

function startFollowing() {
  followUntil = performance.now() + 1500;
  follow();
}

new MutationObserver(() => {
  const id = messages.lastElementChild?.dataset.messageId;
  if (id !== newest) startFollowing();
  newest = id;
}).observe(messages, { childList: true });

for (const event of ["wheel", "touchmove", "pointerdown"]) {
  timeline.addEventListener(event, () => { followUntil = 0; }, { passive: true });
}

messages.addEventListener("click", ({ target }) => {
  if (target.matches(".command-mention") && input.isConnected) {
    input.value = target.textContent;
    input.focus();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (messages.lastElementChild.contains(target) && target.closest("button")) {
    startFollowing();
  }
}, true);

// simcord writes "in 20 seconds" once, where Discord counts down.
import("./text.js").then(({ renderTimestamp }) => setInterval(() => {
  for (const time of messages.querySelectorAll("time[data-style=R]")) {
    const fresh = document.createElement("span");
    renderTimestamp(fresh, { unix: Date.parse(time.dateTime) / 1000, style: "R" }, state.profile);
    if (time.textContent !== fresh.textContent) time.textContent = fresh.textContent;
  }
}, 250));
