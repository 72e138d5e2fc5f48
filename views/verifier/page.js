// The page: where a receipt comes from, and the answer.

const LONGEST_PACKED = 4000; // a longer one could unpack to gigabytes

const byId = id => document.getElementById(id);
const box = byId("receipt"), noted = byId("noted"), languages = byId("language");

function drawVerdict(mood, heading, title, findings) {
  const mark = holds => (holds ? "good" : holds === null ? "open" : "bad");
  const worstFirst = [false, null, true].flatMap(holds => findings.filter(one => one.holds === holds));
  const verdict = Object.assign(make(`h2.${mood}`, heading), { id: "verdict" });
  const list = make("ul.findings", worstFirst.map(({ holds, words }) => make(`li.${mark(holds)}`, words)));
  return make(`section.panel.verdict.${mood}`, title && make("p.round", title), verdict, list);
}

function verdictOn(findings) {
  if (findings.some(({ holds }) => holds === false)) return ["bad", tr("This receipt does not check out")];
  if (findings.some(({ holds }) => holds === null)) return ["open", tr("Only a part can be checked")];
  return ["good", tr("The cards and the payouts check out")];
}

function titleOf({ round: number }, { game, arena }) {
  const round = Number.isInteger(number) && tr("Round {number}", { number });
  return [round, game.title, arena && tr("Arena")].filter(Boolean).join(" · ");
}

/** The answer, and the round if it could be played. */
function answerTo(text) {
  try {
    const receipt = parse(text), round = replay(receipt), findings = check(receipt, round, noted.value);
    const own = new Set(round.seeds && (receipt.your_seats ?? []).map(({ seat }) => seat));
    return { round, own, verdict: drawVerdict(...verdictOn(findings), titleOf(receipt, round), findings) };
  } catch (error) {
    if (!(error instanceof Untrue || error instanceof Unreadable)) throw error;
    const heading = error instanceof Untrue ? tr("This receipt does not check out") : tr("This cannot be checked");
    return { verdict: drawVerdict("bad", heading, "", [finding(false, error.message)]) };
  }
}

function drawLabels() {
  const labels = {
    heading: tr("Check a Croupier round"),
    "give-heading": box.value.trim() ? tr("Check another receipt") : tr("Give it a receipt"),
    "give-how": tr("In Discord, press Verify under a round, and then Receipt. This page deals the round again, by rules of its own."),
    "file-label": tr("Choose the file"),
    "receipt-label": tr("Or paste it"),
    "limits-heading": tr("What only you can check"),
    "limits-bets": tr("A receipt is not signed. If its game, bets or moves were changed so that they still give its result, no page could tell. Compare them with the round that you played."),
    "limits-bystander": tr("It shows no bet of yours. Only those who bet can check their part of the shuffle."),
    "limits-seal": tr("The seal counts only if it is the one that Fair play showed you before your bet:"),
    "noted-label": tr("Paste the seal that you noted"),
    "limits-host": tr("This proves that the shuffle was fixed before the bet. It cannot prove that the bot's host never looked at it."),
    offline: tr("This page works offline, and sends nothing anywhere. A copy from the Croupier project is better evidence than one from the bot's host."),
  };
  for (const [id, words] of Object.entries(labels)) byId(id).textContent = words;
  document.title = labels.heading;
  document.documentElement.lang = languages.value = language;
  languages.setAttribute("aria-label", tr("Language"));
}

function draw() {
  drawLabels();
  // Emptied first, so that a fault cannot leave an earlier answer standing.
  for (const id of ["answer", "table", "workings"]) byId(id).replaceChildren();
  const { verdict, round, own } = box.value.trim() ? answerTo(box.value) : {};
  document.body.classList.toggle("played", Boolean(round));
  byId("limits").hidden = !round?.seeds;
  byId("answer").append(verdict ?? drawEmptyFelt());
  if (!round) return;
  byId("table").append(drawFelt(round, own), drawPayouts(round, own));
  byId("workings").append(drawWorkings(round));
  byId("limits-bystander").hidden = own.size > 0;
  byId("limits-host").hidden = !verdict.classList.contains("good");
  byId("seal").textContent = round.seeds ? sealOf(round) : "";
  const [compared] = checkNotedSeal(noted.value, round);
  byId("compared").replaceChildren(compared ? make(`li.${compared.holds ? "good" : "bad"}`, compared.words) : "");
}

function take(text) {
  if (box.value !== text) box.value = text.slice(0, LONGEST_RECEIPT + 1);
  noted.value = "";
  draw();
}

const fromBase64 = text => Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), c => c.charCodeAt(0));

/** `lang=de&zlib=…` from Verify, or else the receipt as JSON or as base64url of that. */
async function fromAddress() {
  const fragment = location.hash.slice(1), named = new URLSearchParams(fragment);
  speak([named.get("lang"), language]);
  try {
    if (named.has("zlib")) {
      const packed = new Blob([fromBase64(named.get("zlib").slice(0, LONGEST_PACKED))]);
      return await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).text();
    }
    const text = named.has("lang") ? "" : decodeURIComponent(fragment);
    return text.includes("{") ? text : new TextDecoder().decode(fromBase64(text));
  } catch {
    return fragment; // which is answered with the reason that it is no receipt
  }
}

async function fromFile(file) {
  const bytes = new Uint8Array(await file.slice(0, 4 * LONGEST_RECEIPT).arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).trim() || file.name;
}

const showAnswer = () => scrollTo(0, 0);

byId("file").onchange = async ({ target }) => {
  if (!target.files.length) return;
  take(await fromFile(target.files[0]));
  target.value = ""; // or the same file could not be chosen again
  showAnswer();
};
box.oninput = ({ inputType }) => {
  take(box.value);
  if (inputType === "insertFromPaste") showAnswer();
};
noted.oninput = draw;
languages.onchange = () => {
  speak([languages.value]);
  draw();
};
onhashchange = async () => take(await fromAddress());

const given = JSON.parse(byId("given").textContent);
languages.append(...Object.entries(CATALOGUES).map(([code, { name }]) => new Option(name, code)));
speak([given.language, ...navigator.languages]);
take(given.receipt ? JSON.stringify(given.receipt, null, 2) : "");
if (location.hash) onhashchange();
