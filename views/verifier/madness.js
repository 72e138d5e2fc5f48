// Double Down Madness, from docs/rules.md.

const hasEightCards = hand => hand.cards.length === 8 && !hand.bust;

const MADNESS = {
  name: "madness",
  title: "Double Down Madness",
  decks: 6,
  spots: ["main", "push22"],
  required: ["main"],
  inLanes: true,

  play(seats, draw, moves) {
    for (const seat of seats) seat.hands = [new Hand([draw.hand()], seat.bets.main)];
    const dealer = new Hand([draw.dealer(), draw.dealer()]);

    offerInsurance(seats, dealer.cards[0], moves, () => false);
    if (!dealer.blackjack) {
      for (const seat of seats) this.playHand(seat, draw.hand, moves);
      this.playDealer(dealer, seats, draw.dealer);
    }

    for (const seat of seats) {
      const [hand] = seat.hands, { main, push22 } = seat.bets;
      seat.outcomes = [
        { spot: "main", stake: hand.stake, ...this.settle(hand, dealer, main) },
        ...insuranceOf(seat, dealer),
        ...(push22 ? [sideBet("push22", push22, dealer.total === 22, 1100n)] : []),
      ];
    }
    return { dealer };
  },

  isOver(hand) {
    const aceHasHadItsCard = isAce(hand.cards[0]) && hand.cards.length === 2;
    return hand.hard >= 21 || hand.blackjack || hasEightCards(hand) || aceHasHadItsCard;
  },

  playHand(seat, nextCard, moves) {
    const [hand] = seat.hands;
    while (!this.isOver(hand)) {
      const { name } = moves.next(seat, ["hit", "stand", "double"]);
      if (name === "stand") return;
      if (name === "double") hand.double(nextCard());
      else hand.cards.push(nextCard());
    }
  },

  playDealer(dealer, seats, nextCard) {
    const stands = hand => !hand.bust && !hand.blackjack && !hasEightCards(hand);
    if (!seats.some(seat => stands(seat.hands[0]) || seat.bets.push22)) return;
    while (dealer.total < 17 || (dealer.total === 17 && dealer.soft)) dealer.cards.push(nextCard());
  },

  settle(hand, dealer, opening) {
    if (dealer.blackjack) return { net: -hand.stake, why: tr("The dealer has blackjack") };
    if (hand.bust) return { net: -hand.stake, why: tr("Over 21 loses") };
    if (hand.blackjack) {
      const [odds, written] = hand.cards[0][1] === hand.cards[1][1] ? [200n, "2:1"] : [150n, "3:2"];
      return { net: winnings(hand.stake, odds), why: tr("Blackjack pays {odds}", { odds: written }) };
    }
    if (hasEightCards(hand)) {
      const why = tr("Eight cards pay 100:1 on the opening bet, and 1:1 on doubles");
      return { net: 100n * opening + (hand.stake - opening), why };
    }
    if (dealer.total === 22) return { net: 0n, why: tr("A dealer's 22 is a push") };
    return showdown(hand, dealer);
  },
};
