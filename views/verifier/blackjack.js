// Blackjack PRO, from docs/rules.md.

const BLACKJACK = {
  name: "blackjack",
  title: "Blackjack PRO",
  decks: 6,
  spots: ["main"],
  required: ["main"],
  inLanes: true,

  play(seats, draw, moves) {
    for (const seat of seats) seat.hands = [new Hand([draw.hand()], seat.bets.main)];
    const dealer = new Hand([draw.dealer()]);
    for (const seat of seats) seat.hands[0].cards.push(draw.hand());

    const inHalfChips = (amount, half) => amount > 0n && amount <= half && amount % 50n === 0n;
    offerInsurance(seats, dealer.cards[0], moves, inHalfChips);
    for (const seat of seats) this.playHand(seat, seat.hands[0], draw.hand, draw, moves);
    this.playDealer(dealer, seats, draw.dealer);

    for (const seat of seats) {
      const own = hand => ({ spot: "main", stake: hand.stake, ...this.settle(hand, dealer) });
      seat.outcomes = [...seat.hands.map(own), ...insuranceOf(seat, dealer)];
    }
    return { dealer };
  },

  legalMoves(hand) {
    const legal = ["hit", "stand"], [first, second, third] = hand.cards;
    if (!third && [9, 10, 11].includes(hand.total)) legal.push("double");
    if (!third && !hand.split && pips(first) === pips(second)) legal.push("split");
    return legal;
  },

  playHand(seat, hand, nextCard, draw, moves) {
    while (hand.total < 21) {
      const { name } = moves.next(seat, this.legalMoves(hand));
      if (name === "stand") return;
      if (name === "double") return hand.double(nextCard());
      if (name === "split") return this.split(seat, hand, draw, moves);
      hand.cards.push(nextCard());
    }
  },

  split(seat, pair, draw, moves) {
    const half = (card, side) => new Hand([card, draw.halves[side]()], pair.stake, { split: true });
    seat.hands = pair.cards.map(half);
    if (isAce(pair.cards[0])) return;
    seat.hands.forEach((hand, side) => this.playHand(seat, hand, draw.halves[side], draw, moves));
  },

  playDealer(dealer, seats, nextCard) {
    const hands = seats.flatMap(seat => seat.hands);
    const mayMakeBlackjack = [1, 10].includes(pips(dealer.cards[0]));
    const atStake = seats.some(seat => seat.insurance) || hands.some(hand => hand.blackjack);
    if (hands.some(hand => !hand.bust && !hand.blackjack)) {
      while (dealer.total < 17) dealer.cards.push(nextCard());
    } else if (mayMakeBlackjack && atStake) {
      dealer.cards.push(nextCard());
    }
  },

  settle(hand, dealer) {
    if (hand.bust) return { net: -hand.stake, why: tr("Over 21 loses") };
    if (hand.blackjack && dealer.blackjack) return { net: 0n, why: tr("Equal totals are a push") };
    if (dealer.blackjack) return { net: -hand.stake, why: tr("The dealer has blackjack") };
    if (!hand.blackjack) return showdown(hand, dealer);
    return { net: winnings(hand.stake, 150n), why: tr("Blackjack pays {odds}", { odds: "3:2" }) };
  },
};
