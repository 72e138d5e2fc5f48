// What the games share: hands of twenty-one, insurance, and bets that win at fixed odds.
//
// A game's `play` returns the house's cards, and gives each seat its `hands` and its `outcomes`:
// for each bet the `spot`, the `stake`, the `net` and `why`.

const isAce = card => card[0] === "A";
const pips = card => (isAce(card) ? 1 : Number(card[0]) || 10);

class Hand {
  doubled = []; // the places of the cards that were taken on a double

  constructor(cards, stake = 0n, { split = false } = {}) {
    Object.assign(this, { cards, stake, split });
  }

  get hard() { return this.cards.reduce((total, card) => total + pips(card), 0); }
  get soft() { return this.cards.some(isAce) && this.hard <= 11; }
  get total() { return this.hard + (this.soft ? 10 : 0); }
  get bust() { return this.total > 21; }
  get blackjack() { return !this.split && this.cards.length === 2 && this.total === 21; }

  double(card) {
    this.stake *= 2n;
    this.doubled.push(this.cards.length);
    this.cards.push(card);
  }
}

/** `odds` are in hundredths: 3:2 is 150n. */
const winnings = (stake, odds) => stake * odds / 100n;

function sideBet(spot, stake, won, odds) {
  if (!won) return { spot, stake, net: -stake, why: tr("Loses") };
  const why = tr("Wins at {odds}", { odds: `${chips(odds)}:1` });
  return { spot, stake, net: winnings(stake, odds), why };
}

/** Asks each seat in turn, under an ace. `mayStake` judges an amount that a seat has named. */
function offerInsurance(seats, upCard, moves, mayStake) {
  for (const seat of isAce(upCard) ? seats : []) {
    const half = seat.bets.main / 2n;
    const { name, amount } = moves.next(seat, ["insure", "decline"], named => mayStake(named, half));
    if (name === "insure") seat.insurance = amount ?? half;
  }
}

function insuranceOf(seat, dealer) {
  return seat.insurance ? [sideBet("insurance", seat.insurance, dealer.blackjack, 200n)] : [];
}

/** Of a hand that has stood, against a dealer who has finished. */
function showdown(hand, dealer) {
  const totals = { ours: hand.total, theirs: dealer.total };
  if (dealer.bust) return { net: hand.stake, why: tr("The dealer busts") };
  if (hand.total > dealer.total) return { net: hand.stake, why: tr("{ours} beats {theirs}", totals) };
  if (hand.total < dealer.total) return { net: -hand.stake, why: tr("{ours} loses to {theirs}", totals) };
  return { net: 0n, why: tr("Equal totals are a push") };
}
