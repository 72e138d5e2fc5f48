// Lightning Baccarat, from docs/rules.md.

const points = cards => cards.reduce((total, card) => total + pips(card), 0) % 10;

/** By Banker's total, the third cards of Player's on which Banker draws. */
const BANKER_DRAWS_ON = ["0123456789", "0123456789", "0123456789", "012345679", "234567", "4567", "67", ""];
const TOP_TIE_ODDS = 28888n;

const BACCARAT = {
  name: "baccarat",
  title: "Lightning Baccarat",
  decks: 8,
  spots: ["player", "banker", "tie", "player_pair", "banker_pair"],
  required: [],
  hasLightning: true,

  play(seats, draw, moves, lightning) {
    const coup = { ...this.deal(draw.hand), lightning };
    for (const seat of seats) {
      const bets = Object.entries(seat.bets), fee = sum(Object.values(seat.bets)) / 5n;
      seat.outcomes = [
        ...bets.map(([spot, stake]) => this.settle(spot, stake, coup)),
        { spot: "fee", net: -fee, why: tr("20% of the bets") },
      ];
    }
    return { coup };
  },

  deal(nextCard) {
    const player = [], banker = [];
    for (const side of [player, banker, player, banker]) side.push(nextCard());
    if (points(player) < 8 && points(banker) < 8) {
      if (points(player) <= 5) player.push(nextCard());
      const third = player[2];
      const draws = third ? BANKER_DRAWS_ON[points(banker)].includes(points([third])) : points(banker) <= 5;
      if (draws) banker.push(nextCard());
    }
    const lead = points(player) - points(banker);
    return { player, banker, winner: lead > 0 ? "player" : lead < 0 ? "banker" : "tie" };
  },

  /** The cards whose lightning a bet counts, or null if it has not won. */
  winningCards(spot, { player, banker, winner }) {
    const pair = ([first, second]) => (first[0] === second[0] ? [first, second] : null);
    if (spot === "player_pair") return pair(player);
    if (spot === "banker_pair") return pair(banker);
    return spot === winner ? { player, banker, tie: [...player, ...banker] }[spot] : null;
  },

  /** In hundredths, for the product of the multipliers. */
  odds(spot, times) {
    if (spot === "player") return 100n * times;
    if (spot === "banker") return times > 1n ? 100n * times : 95n;
    if (spot === "tie") return 100n * (5n * times < TOP_TIE_ODDS ? 5n * times : TOP_TIE_ODDS);
    return 900n * times;
  },

  settle(spot, stake, coup) {
    if (coup.winner === "tie" && ["player", "banker"].includes(spot)) {
      return { spot, stake, net: 0n, why: tr("Equal totals are a push") };
    }
    const counted = this.winningCards(spot, coup);
    const times = (counted ?? []).reduce((product, card) => product * BigInt(coup.lightning[card] ?? 1), 1n);
    const outcome = sideBet(spot, stake, counted, this.odds(spot, times));
    return times > 1n ? { ...outcome, why: `${outcome.why} · ⚡×${chips(times * CHIP)}` } : outcome;
  },
};
