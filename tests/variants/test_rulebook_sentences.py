import pytest

from kit import game
from motcote import Library


def rulebook(yaml):
    table = game(yaml)
    folder = table.library.folders.games.parent
    variant = table.library.variant(
        str(folder / "rules.yaml"), dictionary=str(folder / "words.yaml")
    )
    return table.library.rulebook(variant)


@pytest.mark.parametrize(
    ("name", "en", "fr"),
    [
        (
            "same-answer",
            "If a player gives the same word as another player and scores 1 or more, that player "
            "divides their score by 2, rounding down.",
            "Si un joueur donne le même mot qu'un autre joueur et marque 1 ou plus, ce joueur "
            "divise son score par 2, en arrondissant au-dessous.",
        ),
        (
            "fair-target",
            "If everyone misses, the announcer goes back 2 and gains nothing.",
            "Si tout le monde rate, l'annonceur recule de 2 et ne gagne rien.",
        ),
        (
            "sprint",
            "At the start of a round, if someone has reached square S, everyone has 30 seconds and "
            "uses the expert table.",
            "En début de manche, si quelqu'un a atteint la case S, tout le monde a 30 secondes et "
            "passe au barème confirmé.",
        ),
    ],
)
def test_a_rule_with_no_text_is_put_into_words(name, en, fr):
    text = rulebook(f"extends: {name}").house_rules[name]
    assert (text.en, text.fr) == (en, fr)


def test_a_negation_and_a_limit_are_told():
    book = rulebook("rules: {r: {if: [not: leading], do: [add-points: 1], times: 2}}")
    assert book.house_rules["r"].en == (
        "Each player scores 1 more, unless that player is in the lead. "
        "Up to 2 times for each player."
    )


@pytest.mark.parametrize(
    ("rule", "en", "fr"),
    [
        (
            "if: {any: [best, no-one: hit]}, do: {forward: 1}",
            "If a player has the round's best score or no one scores, that player goes forward 1.",
            "Si un joueur a le meilleur score de la manche ou si personne ne marque, ce joueur "
            "avance de 1.",
        ),
        (
            "if: {others: {not: best}}, do: out",
            "For each player, if no one else has the round's best score, that player is out.",
            "Pour chaque joueur, si personne d'autre n'a le meilleur score de la manche, ce joueur "
            "est hors jeu.",
        ),
        (
            "if: {any: [not: leading, not: hit]}, do: {back: square of leader}",
            "If a player is not in the lead or does not score, that player goes back N. N is the "
            "leader's square number.",
            "Si un joueur n'est pas en tête ou ne marque pas, ce joueur recule de N. N vaut le "
            "numéro de case du joueur en tête.",
        ),
    ],
)
def test_nested_conditions_and_amounts_read_naturally(rule, en, fr):
    text = rulebook(f"rules: {{r: {{{rule}}}}}").house_rules["r"]
    assert (text.en, text.fr) == (en, fr)


def test_a_changed_card_loses_the_text_of_the_old_one():
    cards = {card.name: card for card in rulebook("deck: {Bon vent: {do: [forward: 5]}}").cards}
    assert cards["Bon vent"].text.en == "Whoever draws this card goes forward 5."
    assert (cards["Gomme"].kept, cards["Gomme"].copies) == (True, 3)


def test_every_bundled_variant_has_its_sentences_in_both_languages(bundled):
    library = Library()
    for name in library.variants():
        book = library.rulebook(library.variant(name))
        assert book.laps == (name in ("challenge", "knockout", "together"))
        for text in (book.target, book.timer, book.ending, *book.house_rules.values()):
            assert "{" not in text.en + text.fr
            assert text.fr not in ("", text.en)
