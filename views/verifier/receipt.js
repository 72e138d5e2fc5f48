// Reading a receipt, and playing its round.

const GAMES = new Map([BLACKJACK, MADNESS, BACCARAT].map(game => [game.name, game]));
const LONGEST_RECEIPT = 500_000, MOST_SEATS = 1000, LARGEST_BET = 1e15;

/** A receipt that cannot be true. */
class Untrue extends Error {}

/** Text about which this page can say nothing. */
class Unreadable extends Error {}

function need(holds, reason, Kind = Untrue) {
  if (!holds) throw new Kind(reason);
}

const isObject = value => value?.constructor === Object;
const isText = value => typeof value === "string";
const needField = (key, sound) => need(sound, tr("Its “{key}” is missing, or is not as it must be.", { key }));

/** It may come in a code block, or with words around it. */
function parse(text) {
  need(text.length <= LONGEST_RECEIPT, tr("That is too long for one receipt."), Unreadable);
  let receipt;
  try {
    receipt = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    throw new Unreadable(tr("That is not one whole receipt. Give the file from Verify, or paste all of it."));
  }
  const known = GAMES.has(receipt.game) && (receipt.rules_version ?? 1) === 1
    && ["", "arena"].includes(receipt.dealing ?? "");
  need(known, tr("This page does not know that game, or that version of its rules."), Unreadable);
  return receipt;
}

function seatsOf({ bets }, game) {
  needField("bets", Array.isArray(bets) && bets.length && bets.length <= MOST_SEATS && bets.every(isObject));
  return bets.map((spots, place) => {
    const placed = Object.entries(spots), number = place + 1;
    const allowed = ([spot, stake]) =>
      game.spots.includes(spot) && Number.isInteger(stake) && stake > 0 && stake <= LARGEST_BET;
    need(
      placed.length && placed.every(allowed) && game.required.every(spot => spot in spots),
      tr("Seat {seat} has bets that {game} does not take.", { seat: number, game: game.title }),
    );
    const stakes = placed.map(([spot, stake]) => [spot, BigInt(stake) * CHIP]);
    return { number, bets: Object.fromEntries(stakes), hands: [], moves: [] };
  });
}

/** The recorded moves, handed out as the rules ask for them. */
class Moves {
  constructor(recorded) {
    needField("moves", Array.isArray(recorded) && recorded.every(isText));
    this.left = [...recorded];
  }

  next(seat, legal, mayStake = () => false) {
    need(this.left.length, tr("A move is missing: seat {seat} has still to act.", { seat: seat.number }));
    const text = this.left.shift(), [name, figure, extra] = text.split(":");
    const amount = figure === undefined ? null : amountOf(figure);
    const rightAmount = figure === undefined || (name === "insure" && amount !== null && mayStake(amount));
    need(
      legal.includes(name) && rightAmount && extra === undefined,
      tr("The rules do not let seat {seat} play “{move}” there.", { seat: seat.number, move: text.slice(0, 30) }),
    );
    seat.moves.push(name);
    return { name, amount };
  }

  finish() {
    need(!this.left.length, tr("The move “{move}” comes after play is over.", { move: this.left[0]?.slice(0, 30) }));
  }
}

function seededShuffle(receipt, game) {
  needField("server_seed", isText(receipt.server_seed) && /^[0-9a-f]{64}$/i.test(receipt.server_seed));
  needField("client_seed", isText(receipt.client_seed) && receipt.client_seed.length <= 17 * MOST_SEATS);
  const seeds = { digits: receipt.server_seed, server: unhex(receipt.server_seed), client: receipt.client_seed };
  const shoe = new Shoe(shuffled(stream(seeds, "shoe"), game.decks));
  return { seeds, shoe, lightning: game.hasLightning ? lightningOf(seeds) : {} };
}

/** A record may list its cards in place of seeds. */
function stackedShuffle(receipt, game) {
  // Or made-up cards could borrow the authority of a true seed.
  need(!("server_seed" in receipt || "commitment" in receipt), tr("It has both seeds and a stacked shoe."));
  const cards = isText(receipt.cards) && receipt.cards.trim().split(/\s+/);
  needField("cards", cards && cards.every(card => DECK.includes(card)));
  const lightning = game.hasLightning ? receipt.lightning ?? {} : {};
  const isStrike = ([card, times]) => DECK.includes(card) && MULTIPLIERS.some(([known]) => known === times);
  const strikes = isObject(lightning) && Object.entries(lightning);
  needField("lightning", strikes && strikes.length <= STRIKES.length && strikes.every(isStrike));
  return { shoe: new Shoe(cards), lightning };
}

function playAtATable(game, seats, recorded, { shoe, lightning }) {
  const moves = new Moves(recorded), table = game.play(seats, shoe.inOrder(), moves, lightning);
  moves.finish();
  return table;
}

/** Each seat plays a one-seat round. The dealer's hand is shown as far as any of them needs it. */
function playInAnArena(game, seats, recorded, { shoe, lightning }) {
  needField("moves", Array.isArray(recorded) && [0, seats.length].includes(recorded.length));
  const tables = seats.map((seat, place) => {
    const moves = new Moves(recorded.length ? recorded[place] : []);
    const table = game.play([seat], game.inLanes ? shoe.inLanes() : shoe.inOrder(), moves, lightning);
    moves.finish();
    return table;
  });
  const drawn = table => table.dealer?.cards.length ?? 0;
  return tables.reduce((longest, table) => (drawn(table) > drawn(longest) ? table : longest));
}

/** The round, from the receipt's shuffle, bets and moves alone. What it claims plays no part. */
function replay(receipt) {
  const game = GAMES.get(receipt.game), seats = seatsOf(receipt, game), arena = receipt.dealing === "arena";
  const shuffle = ("cards" in receipt ? stackedShuffle : seededShuffle)(receipt, game);
  const table = (arena ? playInAnArena : playAtATable)(game, seats, receipt.moves ?? [], shuffle);
  for (const seat of seats) seat.net = sum(seat.outcomes.map(outcome => outcome.net));
  const { seeds, shoe, lightning } = shuffle;
  return { game, arena, seats, seeds, lightning, dealt: shoe.dealt, ...table };
}
