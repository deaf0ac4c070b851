"""Lists for the tests of cards, and ways to look at their deals."""

from random import Random

from firmware.decks.cards.build import build_deck
from firmware.decks.material import Material, Row


def pairs(rows, **settings):
    return build_deck("Words", Material(pairs=tuple(Row(*row) for row in rows), **settings))


def groups(rows):
    return build_deck("Table", Material(members=tuple(Row(*row) for row in rows), ask="{}"))


def games(deck, count=20):
    return [deck.questions, *(deck.for_game(Random(seed)) for seed in range(count))]


def deals(deck, count=40):
    return [card for game in games(deck, count) for card in game]


def split(answers, sign=" = "):
    return [answer.split(sign) for answer in answers]


def wrong_pairs(cards):
    return [tuple(pair) for card in cards for pair in split(card.wrong)]


def true_pairs(cards):
    """The rows that come up, as a right answer or put right by the fact."""
    return {tuple(pair) for card in cards for pair in split((*card.right, *card.fact.split("\n")))}


def numbered(count):
    return [[f"Wort{n}", f"term{n}"] for n in range(count)]


def listed(text):
    return [tuple(pair.strip().split(" = ")) for pair in text.split(";")]


KINDS = {
    "noun": listed(
        """der Löffel = the spoon; die Gabel = the fork; das Ei = the egg; der Topf = the pot;
        die Waschmaschine = the washing machine; das Sieb = the sieve; die Uhr = the clock;
        der Kühlschrank = the fridge; die Schürze = the apron; das Mehl = the flour"""
    ),
    "verb": listed(
        """rühren = to stir; schälen = to peel; braten = to fry; wiegen = to weigh;
        sich beeilen = to hurry; abtrocknen = to dry up; reiben = to grate"""
    ),
    "word": listed(
        "süß = sweet; roh = raw; gar = done; heiß = hot; knusprig = crispy; zäh = tough"
    ),
    "number": listed("zwei = 2; fünf = 5; sieben = 7; zwanzig = 20; hundert = 100"),
    "phrase": listed(
        """Guten Appetit! = Enjoy your meal!; Ich bin satt. = I am full.; zum Wohl = good health;
        Das Essen ist fertig. = Dinner is ready.; noch ein bisschen = a little bit more"""
    ),
}
