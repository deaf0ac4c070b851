"""The page on which a teacher brings, corrects, installs and prints decks. `app` makes it."""
