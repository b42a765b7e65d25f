const plural = (count: number, word: string) => `${count.toLocaleString("en")} ${word}${count === 1 ? "" : "s"}`;

export const text = {
  sections: "Your pages",
  tabs: { "": "Progress", history: "History", rivals: "Rivals", account: "Profile" },
  since: (date: string) => `Playing since ${date}`,

  record: "Your record",
  noGames: "Finish a game, and your figures will appear here.",
  play: "Play a game",
  played: "Games played",
  gamesWon: "Games won",
  handsWon: "Hands won",
  gins: "Gins",
  undercuts: "Undercuts",
  streak: "Current run",
  run: (streak: number) => streak ? `${Math.abs(streak)} ${streak > 0 ? "won" : "lost"}` : "–",
  form: "Games won, of the last ten",

  rating: "Rating",
  provisional: "Provisional",
  ratedGames: (games: number) => `From ${plural(games, "rated game")}.`,
  provisionalHelp: "It moves quickly at first, and joins the leaderboard once it has settled.",
  toSettle: (games: number) => `That takes at least ${plural(games, "more game")}.`,
  whichCount: "A game counts towards that if three hands are scored, each of you wins one, and it is not given up " +
    "by someone who was level or ahead. After your first three, your opponent must be no newcomer: settled, or " +
    "here for three days with three such games. Meeting the same person again within a week counts for less.",
  unrated: "You get a rating by playing someone new. Games with friends and bots are never rated.",
  findOpponent: "Find an opponent",

  accuracy: "Accuracy",
  accuracyHelp: "How close your moves were to the coach’s choice, judged only on what you could see.",
  noAccuracy: "Open the review of a finished game, and the coach’s verdict on your play will appear here.",
  costliest: "Your costliest habit",
  habitCost: (points: number, hands: number) =>
    `It has cost you about ${points.toFixed(1)} points a hand, over ${plural(hands, "reviewed hand")}.`,
  habits: {
    drawing: [
      "Drawing from the wrong place",
      "Take from the pile when the card clearly helps, as when it makes a meld. Otherwise draw from the stock.",
    ],
    melds: ["Breaking up melds", "Before you discard, check that the card is not doing work in a meld."],
    high_cards: ["Holding lone high cards", "Let high cards that match nothing go early."],
    deadwood: ["Carrying too much deadwood", "A chance of a meld is not always worth the points that it holds."],
    two_way: ["Throwing away live cards", "Keep the cards that the most draws would meld."],
    watching: ["Feeding your opponent", "Watch what they take and throw, and hold the cards that they may want."],
    early_knock: ["Knocking too soon", "Before you knock, count your live cards for gin, and think of the undercut."],
    late_knock: ["Waiting too long to knock", "Take the knock unless waiting promises clearly more. Always take gin."],
    knock_card: ["Choosing the knock", "Look for gin first, and then for the card that leaves the least deadwood."],
    knocking: ["Knocking", "The review of a hand says whether a knock came too soon, too late or with the wrong card."],
    lay_offs: ["Overlooking lay-offs", "A card that fits their meld costs you nothing when they knock."],
    discards: ["Choosing the discard", "Weigh what each card could do for you against what it could do for them."],
  },
  readHabits: "Read the five habits of good play",

  chartSummary: (title: string, first: string, last: string) => `${title}: a line from ${first} to ${last}`,
  chartFigures: "Show the figures",

  noHistory: "Your finished games will be listed here, each with its score sheet and a replay of every hand.",
  older: "Show older games",
  outcomes: { won: "Won", lost: "Lost", void: "Void" },
  endings: { score: "", resign: "By resignation", timeout: "On time", left: "By absence", void: "" },
  historyKept: (games: number, days: string) =>
    `Your last ${plural(games, "game")} are kept, until ${days} after your last visit.`,

  game: "A finished game",
  against: "Against",
  notYours: "This game cannot be opened",
  notYoursHelp: "Only the two who played a game can open it, and old games are removed in time.",
  notFinished: "Not finished yet",
  notFinishedHelp: "The whole game can be reviewed once it is over. Its finished hands are on the score sheet.",
  toTable: "Back to the table",
  allGames: "All your games",
  sheet: "Score sheet",
  review: "Review the game",
  hands: "Replay a hand with the coach",
  hand: (number: number) => `Hand ${number}`,
  handResult: (outcome: string, mine: boolean | null, points: number) =>
    mine === null ? outcome : `${outcome}: ${points} to ${mine ? "you" : "them"}`,
  handOutcomes: {
    knock: "Knock",
    undercut: "Undercut",
    gin: "Gin",
    big_gin: "Big gin",
    dead: "Dead hand",
    abandoned: "Not finished",
  },
  ratingChange: (change: number) => `Rating ${change < 0 ? "−" : "+"}${Math.abs(change)}`,
  download: "Download the record",
  downloadHelp: "A text file of every deal and move, which anyone can check with “upcard verify”.",

  block: "Block this player…",
  blockTitle: "Block this player?",
  blockWarning: "You will not be paired with them again, and what they say is hidden. They are not told.",
  blockConfirm: "Block",
  blocked: "You have blocked this player.",
  unblock: "Unblock",

  noRivals: "Finish a game against a friend, and your running record will be kept here.",
  moreRivals: (shown: number, all: number) => `Show more (${shown} of ${all} so far)`,
  lastPlayed: (when: string) => `Last played ${when}`,
};
