"""The rule book as pure functions over immutable values. Randomness comes in as an argument."""
