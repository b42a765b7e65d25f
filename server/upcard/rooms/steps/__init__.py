"""Pure steps from one room to the next. The time and the deals are given to them."""
