// Gin rummy on boardgame.io, in memory, with the fields of Upcard's view. It does less than Upcard does: it has no
// lay-offs, no alternative spreads, no committed deal, no credentials and no undo history.
const { createHash } = require("node:crypto");
const { createServer } = require("node:net");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { NAMES, arrange, discards } = require("./melds.cjs");

const RULES = {
  preset: "classic",
  target: 100,
  single_hand: false,
  knock_limit: 10,
  gin_bonus: 20,
  undercut_bonus: 10,
  big_gin_bonus: null,
  line_bonus: 20,
  game_bonus: 100,
  shutout_bonus: 100,
  next_dealer: "winner",
  spades_double: false,
  fiftieth_card: false,
  open_pile: false,
  hollywood: false,
};
const PLAYERS = ["Quiet Heron", "Lucky Otter"].map((name) => (
  { id: "0123456789ab", name, bot: null, connected: true, rating: null }
));

function deal(G, random) {
  const deck = random.Shuffle(NAMES.map((_, card) => card));
  G.hands = [deck.splice(0, 10), deck.splice(0, 10)];
  G.pile = [deck.pop()];
  G.stock = deck;
  G.commitment = createHash("sha256").update(deck.join()).digest("hex");
  G.step = "draw";
  G.drawn = G.taken = null;
  return G;
}

function played(G, seat, kind, card) {
  G.previous = G.last;
  G.last = { seat: Number(seat), kind, card: NAMES[card] ?? null };
}

function endHand(G, random, outcome, winner, points) {
  G.lines.push({ outcome, winner, points, columns: [0] });
  if (winner !== null) {
    G.scores[winner] += points;
    G.won[winner] += 1;
  }
  if (Math.max(...G.scores) >= RULES.target) G.step = "game_over";
  else deal(G, random);
}

const draw = (kind, from) => ({ G, playerID }) => {
  if (G.step !== "draw") return INVALID_MOVE;
  G.drawn = G[from].pop();
  G.taken = from === "pile" ? G.drawn : null;
  G.hands[playerID].push(G.drawn);
  G.step = "discard";
  played(G, playerID, kind, G.taken);
};

const shed = (kind) => ({ G, playerID, events, random }, name) => {
  const card = NAMES.indexOf(name), seat = Number(playerID), hand = [...G.hands[seat]];
  if (G.step !== "discard" || card === G.taken || !hand.includes(card)) return INVALID_MOVE;
  const kept = G.hands[seat] = hand.filter((other) => other !== card);
  G.pile.push(card);
  G.step = "draw";
  G.drawn = G.taken = null;
  played(G, seat, kind, card);
  if (kind === "knock") {
    const own = arrange(kept).deadwood, gap = arrange([...G.hands[1 - seat]]).deadwood - own;
    if (own > RULES.knock_limit) return INVALID_MOVE;
    if (own === 0) endHand(G, random, "gin", seat, gap + RULES.gin_bonus);
    else if (gap > 0) endHand(G, random, "knock", seat, gap);
    else endHand(G, random, "undercut", 1 - seat, RULES.undercut_bonus - gap);
  } else if (G.stock.length <= 2) endHand(G, random, "dead", null, 0);
  events.endTurn();
};

function legalMoves(G, hand, onTurn) {
  if (G.step === "game_over") return { rematch: [] };
  if (!onTurn) return { resign: [] };
  if (G.step === "draw") return { draw_stock: [], draw_discard: [], resign: [] };
  const left = discards(hand, G.taken);
  const knock = left.filter(([, deadwood]) => deadwood <= RULES.knock_limit).map(([card]) => NAMES[card]);
  return { discard: left.map(([card]) => NAMES[card]), ...(knock.length ? { knock } : {}), resign: [] };
}

function playerView({ G, ctx, playerID }) {
  const seat = Number(playerID), hand = G.hands[seat], onTurn = playerID === ctx.currentPlayer;
  const { melds, deadwood } = arrange(hand);
  return {
    room: "0123456789abc",
    version: 0,
    seat,
    kind: "friend",
    rated: false,
    rules: RULES,
    players: PLAYERS,
    game: 1,
    hand_number: G.lines.length + 1,
    phase: G.step,
    turn: Number(ctx.currentPlayer),
    dealer: G.lines.length % 2,
    commitment: G.commitment,
    knock_limit: RULES.knock_limit,
    multiplier: 1,
    hand: hand.map((card) => NAMES[card]),
    melds,
    deadwood,
    drawn: onTurn ? NAMES[G.drawn] ?? null : null,
    taken: NAMES[G.taken] ?? null,
    top_discard: NAMES[G.pile.at(-1)] ?? null,
    pile: null,
    pile_count: G.pile.length,
    stock_count: G.stock.length,
    opponent_count: G.hands[1 - seat].length,
    draws_left: G.stock.length - 2,
    pile_turns_left: 20,
    on_fiftieth: false,
    legal: legalMoves(G, hand, onTurn),
    knocks: [],
    last: G.last,
    previous: G.previous,
    ready: [true, true],
    rematch: [false, false],
    scores: G.scores,
    hands_won: G.won,
    sheet: {
      lines: G.lines,
      columns: [{ scores: G.scores, hands_won: G.won, winner: null, bonuses: null, totals: G.scores }],
    },
    settlement: null,
    result: null,
    clock: null,
    claim_in_ms: null,
    expires_at: 1800000000,
  };
}

const gin = {
  name: "gin",
  disableUndo: true,
  setup: ({ random }) => deal({ lines: [], scores: [0, 0], won: [0, 0], last: null, previous: null }, random),
  moves: {
    draw_stock: draw("draw_stock", "stock"),
    draw_discard: draw("draw_discard", "pile"),
    discard: shed("discard"),
    knock: shed("knock"),
  },
  playerView,
};

// Its `run` would listen on every interface, so it is given a socket that is bound to loopback.
const loopback = createServer().listen(Number(process.argv[2]), "127.0.0.1", () => {
  Server({ games: [gin], origins: [] }).app.listen(loopback);
});
