"""An installed deck's recipes, kept so that a game need not parse the deck. It is only a cache."""
