// Drawing a round. A receipt's words reach the page only as text nodes.

const MOST_SEATS_SHOWN = 7;

/** `make("p.note", "Words")`. Children that are false are left out. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter(Boolean));
  return element;
}

function drawCard(code, { doubled = false, times = 0 } = {}) {
  const card = document.getElementById("card").content.firstElementChild.cloneNode(true);
  const rank = code[0].replace("T", "10");
  card.dataset.card = code;
  card.setAttribute("aria-label", rank + "♠♥♦♣"["SHDC".indexOf(code[1])] + (times ? ` ×${times}` : ""));
  card.querySelector("b").textContent = rank;
  for (const suit of card.querySelectorAll("use")) suit.setAttribute("href", `#suit-${code[1]}`);
  card.classList.toggle("doubled", doubled);
  if (times) card.dataset.times = times;
  return card;
}

const drawNet = (selector, net) => make(`${selector}.${net > 0n ? "won" : net < 0n ? "lost" : ""}`, signed(net));

function drawHand(hand) {
  const cards = hand.cards.map((card, place) => drawCard(card, { doubled: hand.doubled.includes(place) }));
  const mood = hand.bust ? "lost" : hand.blackjack ? "won" : "";
  return make("div.hand", make("div.fan", cards), make(`span.badge.${mood}`, String(hand.total)));
}

const drawPlace = (name, ...things) => make("div.place", make("h3", name), ...things);

function seatName({ number }, own) {
  if (own.size === 1 && own.has(number)) return tr("Your seat");
  return tr("Seat {number}", { number });
}

/** The seats whose hands are drawn. In an arena, all who made the same moves hold the same cards. */
function placesOf(round, own) {
  const alike = new Map();
  for (const seat of round.arena ? ownFirst(round.seats, own) : round.seats) {
    const key = round.arena ? seat.moves.join() : seat.number;
    alike.set(key, [...alike.get(key) ?? [], seat]);
  }
  return [...alike.values()].map(([seat, ...others]) => drawPlace(
    others.length
      ? tr("{seat} and {count} more", { seat: seatName(seat, own), count: others.length })
      : seatName(seat, own),
    make("div.hands", seat.hands.map(drawHand)),
    make("p.moves", seat.moves.map(moveName).join(" · ")),
  ));
}

function ownFirst(seats, own) {
  return [...seats].sort((one, other) => own.has(other.number) - own.has(one.number));
}

function drawCoup({ winner, lightning, ...sides }) {
  const struck = card => drawCard(card, { times: lightning[card] });
  const side = spot => drawPlace(spotName(spot), make(
    "div.hand",
    make("div.fan", sides[spot].map(struck)),
    make(`span.badge.${winner === spot ? "won" : ""}`, String(points(sides[spot]))),
  ));
  const strikes = Object.keys(lightning).map(struck);
  return [
    strikes.length && drawPlace(tr("Lightning"), make("div.cards.lightning", strikes)),
    make("div.places", side("player"), side("banker")),
  ];
}

function drawFelt(round, own) {
  const hands = round.coup
    ? drawCoup(round.coup)
    : [drawPlace(tr("Dealer"), drawHand(round.dealer)), make("div.places", placesOf(round, own))];
  const crowded = !round.coup && round.seats.length > 1;
  const felt = make(`section.felt.${crowded ? "crowded" : ""}`, hands, make("p.inscription", round.game.title));
  felt.dataset.game = round.game.name;
  return felt;
}

function drawEmptyFelt() {
  const felt = make("section.felt", make("div.fan", ["AS", "KH", "QC", "JD"].map(card => drawCard(card))));
  felt.append(make("p.inscription", "Croupier"));
  felt.dataset.game = "blackjack";
  felt.setAttribute("aria-hidden", true);
  return felt;
}

function drawBill(seat, own) {
  const row = ({ spot, stake, why, net }) => make(
    "tr",
    make("td", spotName(spot), stake && ` · ${chips(stake)}`, make("small", why)),
    make("td", signed(net)),
  );
  const heading = make("tr", make("th", seatName(seat, own)), make("th", drawNet("span.badge", seat.net)));
  const bill = make("table.bill", make("thead", heading), make("tbody", seat.outcomes.map(row)));
  bill.dataset.seat = seat.number;
  return bill;
}

/** Of a crowd, only the reader's own are in view. */
function drawPayouts(round, own) {
  const bills = ownFirst(round.seats, own).map(seat => drawBill(seat, own));
  const others = bills.length > MOST_SEATS_SHOWN ? bills.splice(Math.max(own.size, 1)) : [];
  return make(
    "section.panel.payouts",
    make("h2", tr("What the rules pay")),
    bills,
    others.length && make("details", make("summary", tr("The other seats")), others),
  );
}

function drawWorkings(round) {
  const hash = (label, digits) => [make("h3", label), make("code", digits)];
  return make(
    "details.panel.workings",
    make("summary", tr("The seeds and the shoe")),
    round.seeds && hash(tr("The server seed"), round.seeds.digits),
    round.seeds && hash(tr("The client seed"), round.seeds.client),
    make("h3", tr("The shoe, from its first card")),
    round.arena && round.game.inLanes && make("p.note", tr(
      "An arena deals it in turn to four lanes: the hand, the dealer, and the two halves of a split.",
    )),
    make("div.cards.dealt", round.dealt.map(card => drawCard(card))),
  );
}
