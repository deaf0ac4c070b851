"""Makes playable cards from written questions, word lists and tables of groups."""
