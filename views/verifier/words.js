// The page's language. `CATALOGUES` is made from the bot's own, by `make verifier`.

let language = "en";

/** Takes the first of these locales that there is a catalogue for. */
function speak(locales) {
  const base = locale => String(locale).split("-")[0];
  const spoken = locale => Object.keys(CATALOGUES).find(code => base(code) === base(locale));
  language = locales.map(spoken).find(Boolean) ?? "en";
}

/** Translates a whole sentence, and fills in its named values. */
function tr(message, values = {}) {
  const words = CATALOGUES[language].messages[message] ?? message;
  return words.replace(/{(\w+)}/g, (_, name) => values[name]);
}

/** For English that has more than one meaning. */
const trc = (context, message) => CATALOGUES[language].messages[`${context}|${message}`] ?? message;

// Amounts are BigInts of hundredths of a chip, so that nothing is rounded.

const CHIP = 100n;
const sum = amounts => amounts.reduce((total, amount) => total + amount, 0n);

/** `1,000` or `−7.50`. */
function chips(amount) {
  if (amount < 0n) return `−${chips(-amount)}`;
  const [, thousands, , , , point] = CATALOGUES[language].number;
  const whole = String(amount / CHIP).replace(/\B(?=(\d{3})+$)/g, thousands);
  return amount % CHIP ? whole + point + String(amount % CHIP).padStart(2, "0") : whole;
}

const signed = amount => (amount > 0n ? "+" : "") + chips(amount);

/** The reverse, for a record's `-7.5`. Null if it is no amount. */
function amountOf(text) {
  const [, sign, whole, part = ""] = /^([-+]?)(\d{1,24})(?:\.(\d\d?)0*)?$/.exec(text) ?? [];
  return whole ? BigInt(sign + whole + part.padEnd(2, "0")) : null;
}

const moveName = move => ({
  hit: tr("Hit"),
  stand: tr("Stand"),
  double: tr("Double"),
  split: tr("Split"),
  insure: tr("Insure"),
  decline: tr("No insurance"),
})[move];

const spotName = spot => ({
  main: trc("spot", "Bet"),
  push22: trc("spot", "Push 22"),
  player: trc("spot", "Player"),
  banker: trc("spot", "Banker"),
  tie: trc("spot", "Tie"),
  player_pair: trc("spot", "Player pair"),
  banker_pair: trc("spot", "Banker pair"),
  insurance: tr("Insurance"),
  fee: tr("Lightning fee"),
})[spot];
