// Written by client_web/generate.py from the server's definitions. Do not edit.

export const text = {
  "gin": ["You had gin, by putting {card} face down.", "You have gin: put {card} face down."],
  "big_gin": ["All eleven cards melded, which is big gin.", "All eleven cards meld, which is big gin."],
  "knock_now": [
    "Knocking here, with {deadwood} deadwood, was worth about {points} more than waiting.",
    "Knocking now, with {deadwood} deadwood, is worth about {points} more than waiting.",
  ],
  "play_on": [
    "Waiting was worth about {points} more than knocking with {deadwood} deadwood.",
    "Waiting is worth about {points} more than knocking with {deadwood} deadwood.",
  ],
  "gin_draws": [
    "With the better move, drawing {any} would have given you gin.",
    "Drawing {any} would then give you gin.",
  ],
  "knock_draws": [
    "With the better move, drawing {any} would have let you knock.",
    "Drawing {any} would then let you knock.",
  ],
  "pile_melds": ["{card} on the pile made a meld with {all}.", "{card} on the pile makes a meld with {all}."],
  "pile_lowers": [
    "Taking {card} could have cut your deadwood from {before} to {deadwood}.",
    "Taking {card} can cut your deadwood from {before} to {deadwood}.",
  ],
  "pile_no_meld": ["{card} on the pile made no meld in your hand.", "{card} on the pile makes no meld in your hand."],
  "pile_live": [
    "{card} on the pile was worth taking: {any} would then have melded it.",
    "{card} on the pile is worth taking: {any} would then meld it.",
  ],
  "pile_no_gain": [
    "Taking {card} could not bring your deadwood below {deadwood}.",
    "Taking {card} cannot bring your deadwood below {deadwood}.",
  ],
  "stock_better": [
    "Taking {card} left at least {deadwood} deadwood; drawing {any} would have left less.",
    "Taking {card} leaves at least {deadwood} deadwood; drawing {any} would leave less.",
  ],
  "regroups": [
    "With the better move, {card} would have been in a meld with {all}.",
    "{card} is then in a meld with {all}.",
  ],
  "in_meld": ["{card} was in a meld with {all}.", "{card} is in a meld with {all}."],
  "dangerous": ["{card} was dangerous: they had picked up {all}.", "{card} is dangerous: they have picked up {all}."],
  "safe": ["{card} was safe to throw: they could not meld it.", "{card} is safe to throw: they cannot meld it."],
  "unwanted": [
    "They had thrown away {all}, so they were less likely to want {card}.",
    "They have thrown away {all}, so they are less likely to want {card}.",
  ],
  "lays_off": [
    "{card} fitted {all}, which they had picked up, so you might have laid it off.",
    "{card} fits {all}, which they have picked up, so you may be able to lay it off.",
  ],
  "live": ["{card} was worth keeping: {any} would have melded it.", "{card} is worth keeping: {any} would meld it."],
  "lone": [
    "{card} counted {deadwood}, and no single draw could meld it.",
    "{card} counts {deadwood}, and no single draw can meld it.",
  ],
  "leaves": [
    "Parting with {card} would have left {deadwood} deadwood instead of {before}.",
    "Parting with {card} leaves {deadwood} deadwood; the next best move leaves {before}.",
  ],
  "worth": [
    "The best move was worth about {points} more.",
    "This is worth about {points} more than the next best move.",
  ],
};
