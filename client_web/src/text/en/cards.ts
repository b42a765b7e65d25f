const ranks: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const suits: Record<string, string> = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

export const text = {
  name: (rank: string, suit: string) => `${ranks[rank] ?? rank} of ${suits[suit]}`,
  faceDown: "face-down card",
};
