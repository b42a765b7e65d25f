// A `card` argument arrives ready to be shown and spoken, and a `name` ready to stand inside a sentence.

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const text = {
  heading: (name: string) => `Gin rummy with ${name}`,
  yourTurnTitle: "● Your turn",
  home: "Leave the table. Your game is kept.",
  you: "You",
  gone: "A former player",

  terms: {
    hand: (number: number) => number ? `Hand ${number}` : "New game",
    target: (points: number) => `to ${points}`,
    singleHand: "Single hand",
    hollywood: (game: number) => `game ${game} of 3`,
    limit: (limit: number) => limit ? `Knock on ${limit} or less` : "Gin only",
    limitToCome: "The upcard sets the limit",
    doubled: "×2",
    doubledSpoken: "This hand counts double.",
  },

  seat: {
    bot: "Bot",
    connected: "Connected",
    away: "Not connected",
    deadwood: "Deadwood",
    score: "Score",
    toPlay: "To play.",
    rating: (value: number, provisional: boolean) => `${value}${provisional ? "?" : ""}`,
    ratingLabel: "Rating",
  },

  hand: {
    mine: "Your hand",
    theirs: (name: string, cards: number) => `${name} holds ${count(cards, "card")}`,
    set: "Set",
    run: "Run",
    deadwood: "Deadwood",
    inSet: "in a set",
    inRun: "in a run",
    drawn: "just drawn",
    drawnBadge: "New",
    taken: "taken from the pile, so it stays this turn",
    leaves: (deadwood: number) => deadwood ? `knocks with ${deadwood} deadwood` : "makes gin",
    leavesBadge: (deadwood: number) => deadwood ? String(deadwood) : "Gin",
    laidOff: "laid off",
    suggested: "suggested",
    sorts: { melds: "Melds", rank: "Rank", suit: "Suit", manual: "By hand" },
    sort: (by: string) => `Sort: ${by}`,
    sorted: {
      melds: "Sorted into melds.",
      rank: "Sorted by rank.",
      suit: "Sorted by suit.",
      manual: "Your own order: drag cards, or select one to move it.",
    },
    earlier: "Move the card left",
    later: "Move the card right",
    movedTo: (card: string, place: number) => `The ${card} is now card ${place}.`,
  },

  piles: {
    stock: "Stock",
    pile: "Pile",
    stockLabel: (cards: number) => `Stock, ${count(cards, "card")}`,
    pileLabel: (top: string | null) => `Pile, ${top ?? "empty"}`,
    look: "See all",
    lookLabel: "See all of the pile",
    title: "The pile",
    order: "The top card comes first.",
    empty: "The pile is empty.",
  },

  news: {
    youDealt: "You dealt.",
    theyDealt: (name: string) => `${name} dealt.`,
    holding: (cards: string) => `You hold ${cards}.`,
    youPassed: "You passed.",
    theyPassed: (name: string) => `${name} passed.`,
    youDrew: (card: string) => `You drew the ${card}`,
    youTook: (card: string) => `You took the ${card}`,
    youDiscarded: (card: string) => `You discarded the ${card}`,
    theyDrew: (name: string) => `${name} drew from the stock.`,
    theyTook: (name: string, card: string) => `${name} took the ${card} from the pile`,
    theyDiscarded: (name: string, card: string) => `${name} drew from the stock and discarded the ${card}`,
    theySwapped: (name: string, took: string, card: string) =>
      `${name} took the ${took} from the pile and discarded the ${card}`,
    drawsLeft: (draws: number) =>
      draws ? `${count(draws, "draw")} left before a dead hand.` : "No draws left: knock, or the hand is dead.",
    pileTurnsLeft: (turns: number) =>
      turns
        ? `Dead hand after ${count(turns, "more turn")} with no stock draw.`
        : "Too long without a stock draw: knock, or it is a dead hand.",
    youLapsed: (left: number) => `Time ran out and your turn was played. ${left} more in a row and you lose.`,
    theyLapsed: "They ran out of time, so the turn was played for them.",
  },

  prompt: {
    theirTurn: (name: string) => `${name} is playing…`,
    upcard: (card: string) => `Your turn: take the ${card} or pass`,
    draw: (card: string) => `Your turn: draw, or take the ${card}`,
    stockOnly: "Your turn: draw from the stock",
    fiftieth: (card: string) => `Take the ${card} to knock, or pass`,
    fiftiethUseless: (card: string) => `The ${card} does not let you knock, so pass`,
    discard: "Choose a card to discard",
    discardOrKnock: "Discard a card, or knock",
    discardOrGin: "You have gin!",
    confirmDiscard: (card: string) => `Press again to discard the ${card}`,
    knock: "Choose the card to put face down",
    confirmKnock: (card: string, deadwood: number) => `Put down the ${card} and knock with ${deadwood}?`,
    confirmGin: (card: string) => `Put down the ${card} for gin?`,
    confirmBigGin: "Lay down all eleven cards?",
  },

  why: {
    notYourTurn: "It is not your turn yet.",
    drawn: "You have drawn. Now choose a card to discard.",
    drawFirst: "Draw a card first.",
    upcardFirst: "First take the upcard, or pass.",
    bothPassed: "You both passed that card, so draw from the stock.",
    stockSpent: "The last two cards of the stock are never drawn.",
    onlyToKnock: "The last discard may be taken only to knock.",
    taken: (card: string) => `You just took the ${card} so it stays this turn.`,
    noKnock: (card: string) => `The ${card} leaves too much deadwood to knock.`,
    stale: "The table had moved on, so that move was not played.",
  },

  actions: {
    take: "Take",
    pass: "Pass",
    knock: "Knock",
    gin: "Gin",
    bigGin: "Big gin",
    confirm: { knock: "Knock now", gin: "Go gin", bigGin: "Lay down" },
    cancel: "Cancel",
    spreads: "Spread…",
    hint: "Hint",
  },

  spreads: {
    title: "Choose your spread",
    help: "Your opponent can lay off only on the melds that you show.",
    automatic: "Automatic: the least deadwood",
    option: (deadwood: number) => `Deadwood ${deadwood}`,
  },

  hint: {
    thinking: "Thinking…",
  },

  settlement: {
    mine: { knock: "You knocked", undercut: "You undercut the knock!", gin: "Gin!", big_gin: "Big gin!" },
    theirs: {
      knock: (name: string) => `${name} knocked`,
      undercut: (name: string) => `${name} undercut you`,
      gin: (name: string) => `${name} went gin`,
      big_gin: (name: string) => `${name} made big gin`,
    },
    dead: "A dead hand",
    deadWhy: "Nobody knocked in time, so nobody scores. The same dealer deals again.",
    abandoned: "This hand was not finished",
    yourDeadwood: "Your deadwood",
    theirDeadwood: "Their deadwood",
    afterLayOffs: (cards: string) => ` (${cards} laid\u00a0off)`,
    less: { mine: "Less your deadwood", theirs: "Less their deadwood" },
    bonus: { knock: "", undercut: "Undercut bonus", gin: "Gin bonus", big_gin: "Big gin bonus" },
    doubled: "Doubled: spade upcard",
    youScore: "You score",
    theyScore: "They score",
  },

  sheet: {
    title: "Score sheet",
    hand: "Hand",
    game: (number: number) => `Game ${number}`,
    outcomes: {
      knock: "Knock",
      undercut: "Undercut",
      gin: "Gin",
      big_gin: "Big gin",
      dead: "Dead",
      abandoned: "Stopped",
    },
    review: (hand: number) => `Review hand ${hand}`,
    points: "Points",
    bonuses: { line: "Hands won", game: "Game", shutout: "Shutout" },
    total: "Total",
    winner: "winner",
    help: "Choose a hand to review it.",
  },

  keys: {
    list: [
      ["D", "Draw from the stock"],
      ["T", "Take from the pile"],
      ["P", "Pass"],
      ["← →", "Move along your hand"],
      ["Enter", "Select a card, and again to discard it"],
      ["K", "Knock or go gin"],
      ["B", "Big gin"],
      ["Esc", "Cancel"],
      ["N", "Deal the next hand, or rematch"],
      ["O", "Change the order of your hand"],
      ["Shift ← →", "Move a card"],
      ["H", "Hint, against a bot"],
      ["W", "Say where the game stands"],
      ["S", "Score sheet"],
      ["R", "Rules"],
      ["C", "Chat"],
      ["M", "Mute"],
      ["?", "This list"],
    ],
    enabled: "Use letter keys",
    enabledHelp: "Tab, the arrows, Enter and Esc always work.",
    where: (mine: number, theirs: number, deadwood: number, stock: number, top: string | null) =>
      `Score ${mine} to ${theirs}. Deadwood ${deadwood}. Stock ${stock}. Pile ${top ?? "empty"}`,
  },

  guide: {
    stop: "Stop the guide",
    goal: "Make melds: three or four of a rank, or three in a row in one suit.",
    take: (card: string) => `The ${card} makes a meld with your cards, so take it.`,
    pass: (card: string) => `The ${card} makes no meld for you, so pass.`,
    draw: (card: string) => `A turn starts with a draw. The ${card} makes no meld for you, so press the stock.`,
    stockOnly: "You both passed, so you start by drawing. Press the stock.",
    discard: (card: string) =>
      `Cards outside melds are deadwood, and count against you. The ${card} helps least: press it twice to discard it.`,
    discardAgain: (card: string, deadwood: number, limit: number) =>
      `Your deadwood is ${deadwood}. At ${limit} or less you can knock to end the hand. Try discarding the ${card}`,
    knock: (card: string) =>
      `You can end the hand! Press the gold button, then put the ${card} face down. The lower deadwood wins.`,
    watch: "Watch their turn: a card taken from the pile shows what they are collecting.",
    done: (target: number) => `That is a whole hand. The first to ${target} points wins. You know all you need!`,
  },
};
