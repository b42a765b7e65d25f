export const text = {
  title: "How to play gin rummy",
  intro: "Two players, ten cards each. Arrange your cards into matching groups before your opponent does, " +
    "and be left with as little else as you can.",
  guided: "Learn by playing a guided hand",

  lessons: {
    melds: {
      title: "Melds",
      paragraphs: [
        "A meld is a group of three or more cards that belong together. A set is three or four of one rank. " +
        "A run is three or more in a row, all of one suit.",
        "The ace is always low, so ace, 2, 3 is a run but queen, king, ace is not. A card can serve in one meld only.",
      ],
      labels: ["A set", "A run", "Not a run"],
    },
    deadwood: {
      title: "Deadwood",
      paragraphs: [
        "Cards that are in no meld are your deadwood, and they count against you. An ace counts 1, " +
        "a jack, queen or king counts 10, and the others count their number.",
        "The table sorts your melds and adds up your deadwood for you.",
      ],
      labels: ["Meld", "Meld", "Deadwood: 1 + 4 + 8 + 10 = 23"],
    },
    turn: {
      title: "Your turn: take one, throw one",
      paragraphs: [
        "Take the top card of the stock, which lies face down, or of the pile, which lies face up. " +
        "Then discard one card onto the pile. You may not throw back a card that you have just taken from the pile.",
        "A hand starts with one card turned up: the upcard. The player who did not deal may take it or pass, " +
        "and then the dealer may. If both pass, the one who did not deal draws from the stock.",
      ],
      labels: ["The stock", "The pile"],
    },
    knock: {
      title: "Knocking",
      paragraphs: [
        "When your discard would leave you 10 deadwood or less, you may knock. The discard goes face down, " +
        "the hand ends, and you both show your cards.",
        "The last two cards of the stock are never drawn. If whoever draws the card before them does not knock, " +
        "the hand is dead, as it is after twenty turns in a row with no draw from the stock. " +
        "Nobody scores, and the same player deals again.",
      ],
      labels: ["Meld", "Meld", "Deadwood 5: you may knock"],
    },
    layOff: {
      title: "Laying off",
      paragraphs: [
        "After a knock, the other player may add their own loose cards to the knocker’s melds. " +
        "Cards laid off like this no longer count as deadwood. The table finds the best lay-offs by itself.",
      ],
      labels: ["The knocker’s run", "Both can be laid off"],
    },
    gin: {
      title: "Gin",
      paragraphs: [
        "Knock with no deadwood at all and you have gin. It earns a bonus, and nothing can be laid off against it.",
      ],
      labels: ["Set", "Run", "Run"],
    },
  },

  scoring: "Scoring",
  scoringRows: [
    ["A knock", "The knocker, if their deadwood is lower: the difference.", "5 against 18 scores 13."],
    [
      "An undercut",
      "The other player, if theirs is as low or lower: the difference plus 10.",
      "8 against 6 gives them 12.",
    ],
    ["Gin", "The knocker: all the other player’s deadwood plus 20.", "Gin against 14 scores 34."],
  ],
  game: "The winner of a hand deals the next, and the first to 100 points wins the game. Then come the bonuses: " +
    "100 for the winner, 20 to each player for every hand they won, and 100 more if the loser never scored. " +
    "Bonuses never change who won, and a game that is resigned has none.",
  houseRules: "These are the classic rules. At a table with a friend you can choose others, " +
    "such as Oklahoma and Hollywood. Hollywood is three games at once, " +
    "and one that is already won keeps its bonuses even if a player then resigns.",

  habitsTitle: "Five habits of good players",
  habits: {
    shed: {
      title: "Shed lone high cards early",
      paragraphs: [
        "A king with no partner counts 10 against you. Let it go in the first few turns, " +
        "before your opponent is likely to need it.",
      ],
      labels: ["Working together", "Alone: throw it"],
    },
    twoWays: {
      title: "Keep cards that work two ways",
      paragraphs: [
        "A pair can be finished by only two cards. Add a neighbour in the same suit, and up to four will do it.",
      ],
      labels: ["Hold these", "Any of these makes a meld"],
    },
    watch: {
      title: "Watch what they take from the pile",
      paragraphs: [
        "A card taken from the pile almost always goes into a meld. Hold on to its neighbours and its rank if you can. " +
        "Cards near the ones they have thrown away are safer.",
      ],
      labels: ["They took", "So these are dangerous"],
    },
    knockInTime: {
      title: "Knock in time",
      paragraphs: [
        "Early in a hand your opponent is still holding high cards, so a quick knock usually beats waiting for gin. " +
        "Late in a hand they are low too, and a knock near 10 invites an undercut.",
      ],
      labels: ["Early: knock with 9", "Late: 3 is much safer"],
    },
    layOffs: {
      title: "Think about lay-offs",
      paragraphs: [
        "If a knock is coming, a card that fits their meld costs you nothing, unless they go gin. " +
        "When you knock yourself, remember that most runs can be added to at both ends, and four of a kind not at all.",
      ],
      labels: ["Open at both ends", "Closed"],
    },
  },
};
