// The shuffle, as docs/fairness.md gives it. A card is its code, such as "TS".

const DECK = [..."SHDC"].flatMap(suit => [..."A23456789TJQK"].map(rank => rank + suit));
const STRIKES = [[1, 5], [2, 15], [3, 20], [4, 55], [5, 5]];
const MULTIPLIERS = [[2, 30], [3, 30], [4, 20], [5, 15], [8, 5]];

/** Returns `below(n)`. */
function stream({ server, client }, purpose) {
  let block = 0, words = [];
  return n => {
    for (;;) {
      if (!words.length) words = hmac(server, utf8(`${client}:${purpose}:${block++}`));
      const word = words.shift();
      if (word < 2 ** 32 - 2 ** 32 % n) return word % n;
    }
  };
}

/** Shuffles only as far as cards are taken. */
function* shuffled(below, decks) {
  const cards = Array(decks).fill(DECK).flat();
  for (let place = 0; place < cards.length; place++) {
    const other = place + below(cards.length - place);
    [cards[place], cards[other]] = [cards[other], cards[place]];
    yield cards[place];
  }
}

function weighted(below, chances) {
  let roll = below(100);
  return chances.find(([, weight]) => (roll -= weight) < 0)[0];
}

/** Each struck card's multiplier. */
function lightningOf(seeds) {
  const below = stream(seeds, "lightning"), deck = shuffled(below, 1), struck = {};
  for (let left = weighted(below, STRIKES); left > 0; left--) {
    const card = deck.next().value;
    struck[card] = weighted(below, MULTIPLIERS);
  }
  return struck;
}

class Shoe {
  dealt = [];

  constructor(cards) {
    this.cards = cards[Symbol.iterator]();
  }

  /** Returns a function that takes every `step`th card, from place `first` on. */
  reader(first = 0, step = 1) {
    let place = first - step;
    return () => {
      place += step;
      while (this.dealt.length <= place) {
        const { value: card } = this.cards.next();
        need(card, tr("The cards run out before the round is over."));
        this.dealt.push(card);
      }
      return this.dealt[place];
    };
  }

  /** At an ordinary table, everyone takes the next card. */
  inOrder() {
    const next = this.reader();
    return { hand: next, dealer: next, halves: [next, next] };
  }

  /** In an arena, each seat reads four lanes from their start. */
  inLanes() {
    const [hand, dealer, ...halves] = [0, 1, 2, 3].map(lane => this.reader(lane, 4));
    return { hand, dealer, halves };
  }
}
