// What a receipt claims, against the round as it was dealt again here.
//
// A finding `holds` (true or false), or has nothing to go on (null).

const SHORTEST_SEAL = 16, MOST_WRONG_PAYOUTS = 3;
const finding = (holds, words) => ({ holds, words });

const sealOf = round => hex(sha256(round.seeds.server));

function checkSeal({ commitment }, round) {
  if (!round.seeds) return [finding(null, tr("The cards were written in, so nothing is proved about a shuffle."))];
  if (commitment === undefined) return [finding(null, tr("The receipt has no seal to check."))];
  return isText(commitment) && commitment.toLowerCase() === sealOf(round)
    ? [finding(true, tr("The shuffle's seed matches the seal."))]
    : [finding(false, tr("The shuffle's seed does not match the seal."))];
}

/** The start of a seal will do, since that is all that a result shows. */
function checkNotedSeal(noted, round) {
  const digits = noted.toLowerCase().replace(/[\s`]/g, "");
  if (!round.seeds || digits.length < SHORTEST_SEAL) return [];
  return sealOf(round).startsWith(digits)
    ? [finding(true, tr("It is the seal that you noted before your bet."))]
    : [finding(false, tr("It is not the seal that you noted. Was that for another round?"))];
}

function checkClientSeed({ your_seats: own = [] }, round) {
  if (!round.seeds) return [];
  needField("your_seats", Array.isArray(own) && own.every(isObject));
  const parts = round.seeds.client.split("-");
  const madeByBets = own.length || /^[0-9a-f]{16}(-[0-9a-f]{16})+$/.test(round.seeds.client);
  if (madeByBets && parts.length !== round.seats.length) {
    return [finding(false, tr("The shuffle was made by another number of seats."))];
  }
  const hasPart = ({ seat, phrase, interaction_id: id }) =>
    parts[seat - 1] === hex(sha256(utf8(`${phrase}/${id}`))).slice(0, 16);
  if (!own.every(hasPart)) return [finding(false, tr("The shuffle lacks your part of it."))];
  // The id of a bet that the dealer made for a player is 0, which changes nothing unforeseen.
  const placed = own.find(seat => seat.interaction_id !== "0");
  if (!placed) return [];
  return [finding(true, placed.phrase
    ? tr("Your bet and your phrase “{phrase}” went into the shuffle.", { phrase: placed.phrase })
    : tr("Your bet went into the shuffle."))];
}

function checkCards({ dealt, lightning }, round) {
  if (!round.seeds) return [];
  const sorted = struck => Object.entries(struck ?? {}).sort().join();
  if (lightning !== undefined && sorted(lightning) !== sorted(round.lightning)) {
    return [finding(false, tr("The lightning is not what the shuffle gives."))];
  }
  if (dealt === undefined) return []; // as on the first receipts
  return dealt === round.dealt.join(" ")
    ? [finding(true, tr("The receipt's cards are those that the shuffle deals."))]
    : [finding(false, tr("The receipt's cards are not those that the shuffle deals."))];
}

function checkPayouts({ net }, { seats }) {
  if (net === undefined) return [finding(null, tr("The receipt does not say what was paid."))];
  needField("net", Array.isArray(net) && net.length === seats.length);
  const claimed = net.map(amountOf);
  needField("net", !claimed.includes(null));
  const wrong = seats.filter(seat => seat.net !== claimed[seat.number - 1]);
  if (!wrong.length) return [finding(true, tr("The rules allow every move, and pay just what the receipt says."))];
  return wrong.slice(0, MOST_WRONG_PAYOUTS).map(seat => finding(false, tr(
    "The receipt says {claimed} for seat {seat}, but the rules pay {paid}.",
    { claimed: signed(claimed[seat.number - 1]), seat: seat.number, paid: signed(seat.net) },
  )));
}

function check(receipt, round, notedSeal) {
  return [
    ...checkSeal(receipt, round),
    ...checkNotedSeal(notedSeal, round),
    ...checkClientSeed(receipt, round),
    ...checkCards(receipt, round),
    ...checkPayouts(receipt, round),
  ];
}
