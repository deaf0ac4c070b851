"""Everything around the rules: hardware, screens, decks, the store and the commands."""
