description: Halving loses the remainder.
