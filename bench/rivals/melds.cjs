// Deadwood by a table of each suit's runs and a search over sets, as in Upcard, so that neither wins by its algorithm.
const NAMES = [..."cdhs"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const RANKS = Array.from({ length: 13 }, (_, rank) => rank);
const SUITS = [0, 1, 2, 3];

function inRuns(held) {
  const starts = held & held >> 1 & held >> 2;
  return starts | starts << 1 | starts << 2;
}

const AFTER_RUNS = Int32Array.from({ length: 1 << 13 }, (_, held) => {
  const loose = held & ~inRuns(held);
  return RANKS.reduce((sum, rank) => sum + (loose >> rank & 1) * Math.min(rank + 1, 10), 0);
});

function best(suits, ranks, sets) {
  if (!ranks) return { deadwood: suits.reduce((sum, held) => sum + AFTER_RUNS[held], 0), suits, sets };
  const bit = ranks & -ranks, rank = 31 - Math.clz32(bit), holders = SUITS.filter((suit) => suits[suit] & bit);
  const threes = holders.length === 4 ? SUITS.map((spare) => SUITS.filter((suit) => suit !== spare)) : [];
  let found = best(suits, ranks ^ bit, sets);
  for (const set of [holders, ...threes]) {
    const rest = suits.map((held, suit) => set.includes(suit) ? held ^ bit : held);
    const tried = best(rest, ranks ^ bit, [...sets, set.map((suit) => NAMES[suit * 13 + rank])]);
    if (tried.deadwood < found.deadwood) found = tried;
  }
  return found;
}

function search(hand, without) {
  const suits = [0, 0, 0, 0];
  for (const card of hand) if (card !== without) suits[card / 13 | 0] |= 1 << card % 13;
  const [c, d, h, s] = suits;
  return best(suits, c & d & (h | s) | h & s & (c | d), []);
}

/** A hand's melds and deadwood. Two runs in one suit are listed as one meld. */
function arrange(hand) {
  const { deadwood, suits, sets } = search(hand);
  const runs = suits.map(inRuns).flatMap((run, suit) =>
    run ? [RANKS.filter((rank) => run >> rank & 1).map((rank) => NAMES[suit * 13 + rank])] : []
  );
  return { deadwood, melds: [...runs, ...sets] };
}

/** Each card but the banned one, with the deadwood that discarding it leaves. */
function discards(hand, banned) {
  return hand.filter((card) => card !== banned).map((card) => [card, search(hand, card).deadwood]);
}

module.exports = { NAMES, arrange, discards };
