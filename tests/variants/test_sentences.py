"""The sentence made from a card or a house rule is true, and reads well, in both languages."""

import pytest

from kit import game

NAMES = """
counters: {coins: 5, pot: {shared: true}}
rules:
  q: {when: answered, ask: {trap: {spell: word}}}
"""


def sentence(kind, written):
    deck = "deck:\n" * (kind == "card")
    table = game(f"{NAMES}{deck}  r: {{{written}}}")
    book = table.library.rulebook(table.session.variant)
    text = (book.house_rules | {card.name: card.text for card in book.cards})["r"]
    return text.en, text.fr.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("written", "en", "fr"),
    [
        (
            "if: [anyone: missed, anyone: hit], do: {add: {pot: 1}}",
            "If someone misses and someone scores, each player adds 1 to “pot”.",
            "Si quelqu'un rate et si quelqu'un marque, chaque joueur ajoute 1 au compteur « pot ».",
        ),
        (
            "if: {any: [everyone: missed, everyone: hit]}, do: end-game",
            "If everyone misses or everyone scores, the game ends.",
            "Si tout le monde rate ou si tout le monde marque, la partie s'arrête.",
        ),
        (
            "if: [hit, another: hit], do: {add-points: -1}",
            "If a player scores, that player scores 1 less, but only if someone else scores.",
            "Si un joueur marque, ce joueur marque 1 de moins, mais seulement si quelqu'un "
            "d'autre marque.",
        ),
        (
            "if: {no-one: {verdict: blank}}, do: {gain: 0}",
            "If no one gives no answer, the announcer gains nothing.",
            "Si personne ne laisse sa réponse en blanc, l'annonceur ne gagne rien.",
        ),
        (
            "if: missed, do: {set-points: 1}",
            "If a player misses, that player scores 1 instead.",
            "Si un joueur rate, ce joueur marque 1 à la place.",
        ),
        (
            "when: answered, times: 1, ask: {stake: {}}",
            "Just before the reveal, each player says yes or no to “stake”. A player can use it "
            "once. Replying no, or 0, does not count.",
            "Juste avant la révélation, chaque joueur dit oui ou non à « stake ». Chaque joueur "
            "peut s'en servir une fois. Répondre non, ou 0, ne compte pas.",
        ),
        (
            "if: missed, do: {back: 1}, to: leader, times: 1",
            "If a player misses, the leader goes back 1. No one is affected twice.",
            "Si un joueur rate, le joueur en tête recule de 1. Personne n'est touché deux fois.",
        ),
        (
            "when: announced, optional: true, do: [{add: {coins: -2}}, answers: 2]",
            "At the start of a round, each player may subtract 2 from “coins” and give 2 answers "
            "(the best counts).",
            "En début de manche, chaque joueur peut retirer 2 du compteur « coins » et donner 2 "
            "réponses (la meilleure compte).",
        ),
        (
            "optional: true, if: best, do: {back: 2}, to: leader",
            "At the reveal, if a player has the round's best score and so wishes, the leader goes"
            " back 2.",
            "À la révélation, si un joueur a le meilleur score de la manche et le souhaite, le "
            "joueur en tête recule de 2.",
        ),
        (
            "when: announced, ask: {bet: {max: 3}}, do: {add: {coins: -bet}}",
            "At the start of a round, each player chooses a number from 0 to 3 (“bet”) and "
            "subtracts N from “coins”. N is their “bet”.",
            "En début de manche, chaque joueur choisit un nombre de 0 à 3 (« bet ») et retire N "
            "du compteur « coins ». N vaut son choix « bet ».",
        ),
        (
            "if: hit, do: [forward: 1, {draw-card: {}, if: best}]",
            "If a player scores, that player goes forward 1. In that case, if that player has the"
            " round's best score, that player draws a card.",
            "Si un joueur marque, ce joueur avance de 1. Dans ce cas, si ce joueur a le meilleur "
            "score de la manche, ce joueur pioche une carte.",
        ),
        (
            "do: [{forward: 1, if: hit}, {back: 1, if: missed}]",
            "If a player scores, that player goes forward 1. If a player misses, that player goes"
            " back 1.",
            "Si un joueur marque, ce joueur avance de 1. Si un joueur rate, ce joueur recule de 1.",
        ),
        (
            "do: {back: 1}, to: [points > 3, not: leading]",
            "Any player whose score is more than 3 and who is not in the lead goes back 1.",
            "Tout joueur dont le score dépasse 3 et qui n'est pas en tête recule de 1.",
        ),
        (
            "if: length > 8, do: {forward: 2 * (length - 8)}",
            "If a player's word length is more than 8, that player goes forward N. N is 2 times "
            "(their word length minus 8).",
            "Si la longueur du mot d'un joueur dépasse 8, ce joueur avance de N. N vaut 2 fois "
            "(la longueur de son mot moins 8).",
        ),
        (
            "if: hit, do: {back: points}, to: left",
            "If a player scores, their left-hand neighbour goes back N. N is that player's score.",
            "Si un joueur marque, son voisin de gauche recule de N. N vaut le score de ce joueur.",
        ),
        (
            "if: count of last = 1, do: {forward: count of missed}",
            "If the number of players in last place is 1, each player goes forward N. N is the "
            "number of players who miss.",
            "Si le nombre de joueurs à la dernière place vaut 1, chaque joueur avance de N. N "
            "vaut le nombre de joueurs qui ratent.",
        ),
        (
            "if: [round % 2 = 1, total % 10 = 0], do: out",
            "If the round's number is odd and a player's total is a multiple of 10, that player "
            "is out.",
            "Si le numéro de la manche est un nombre impair et si le total d'un joueur est un "
            "multiple de 10, ce joueur est hors jeu.",
        ),
        (
            "do: {set-points: points at least previous}",
            "Each player scores N instead. N is the greater of their score and their previous "
            "score.",
            "Chaque joueur marque N à la place. N vaut le plus grand nombre entre son score et "
            "son score précédent.",
        ),
        (
            "do: {forward: (points + 1) / 2}",
            "Each player goes forward N. N is their score plus 1, all divided by 2 (rounded down).",
            "Chaque joueur avance de N. N vaut son score plus 1, le tout divisé par 2 (arrondi "
            "au-dessous).",
        ),
        (
            "if: coins = highest coins, do: win",
            "If a player's “coins” counter is the highest “coins” counter among the players, that"
            " player wins the game.",
            "Si le compteur « coins » d'un joueur vaut la plus haute valeur du compteur « coins »"
            " parmi les joueurs, ce joueur gagne la partie.",
        ),
        (
            "when: landed, do: {back: 3}, to: occupants",
            "When a player lands on a square, any pawn that reached the square before that player"
            " goes back 3.",
            "Quand un joueur arrive sur une case, tout pion arrivé sur la case avant ce joueur "
            "recule de 3.",
        ),
        (
            "if: die 6 > 3, do: {forward: die 6}",
            "For each player, if a roll of a 6-sided die is more than 3, that player goes forward"
            " N. N is that same roll.",
            "Pour chaque joueur, si un lancer de dé à 6 faces dépasse 3, ce joueur avance de N. N"
            " vaut ce même lancer.",
        ),
        (
            "if: [hit, any: [leading, on-letter: [A, B, C]]], do: out",
            "If a player scores, and if that player is in the lead or is on A, B or C, that "
            "player is out.",
            "Si un joueur marque, et si ce joueur est en tête ou est sur A, B ou C, ce joueur est"
            " hors jeu.",
        ),
        (
            "if: answer = trap of announcer, do: {set-points: 0}",
            "If a player's word matches the announcer's “trap”, that player scores 0.",
            "Si le mot d'un joueur est identique au choix « trap » de l'annonceur, ce joueur "
            "marque 0.",
        ),
        (
            "if: {answer: {starts-with: first-letter player-name}}, do: {forward: letters jkq}",
            "If a player gives a word that starts with the first letter of their name, that "
            "player goes forward N. N is the number of occurrences of J, K or Q in their word.",
            "Si un joueur donne un mot qui commence par la première lettre de son nom, ce joueur "
            "avance de N. N vaut le nombre de J, K ou Q dans son mot.",
        ),
        (
            "ask: {go: {text: Envie de le faire}}, do: {forward: 1, if: go}",
            "At the reveal, each player answers “Envie de le faire”. If the reply is “Yes”, that "
            "player goes forward 1.",
            "À la révélation, chaque joueur répond à « Envie de le faire ». Si la réponse est « "
            "Oui », ce joueur avance de 1.",
        ),
    ],
)
def test_a_house_rule_in_words(written, en, fr):
    assert sentence("rule", written) == (en, fr)


@pytest.mark.parametrize(
    ("written", "en", "fr"),
    [
        (
            "when: announced, do: sit-out",
            "At the start of a round, the holder of this card sits the round out. The card is "
            "kept until it acts, and is then spent.",
            "En début de manche, le détenteur de cette carte passe son tour. La carte se garde "
            "jusqu'à ce qu'elle agisse, puis se défausse.",
        ),
        (
            "when: announced, lasts: 3, do: {answers: 2}",
            "For the next 3 rounds, the holder of this card gives 2 answers (the best counts).",
            "Pendant les 3 prochaines manches, le détenteur de cette carte donne 2 réponses (la "
            "meilleure compte).",
        ),
        (
            "when: attacked, if: [harm: squares, harmed-by: card], do: cancel",
            "When the holder of this card is attacked, if the threat is a move backwards and the "
            "cause is a card, that player is spared. The card is kept until it acts, and is then "
            "spent.",
            "Quand le détenteur de cette carte subit une attaque, si la menace est un recul et si"
            " la cause en est une carte, ce joueur y échappe. La carte se garde jusqu'à ce "
            "qu'elle agisse, puis se défausse.",
        ),
        (
            "ask: {victim: {seat: others}}, do: {give-card: player}, to: victim",
            "Whoever draws this card names another player and the chosen person hands a card at "
            "random to whoever draws this card.",
            "Celui qui pioche cette carte désigne un autre joueur et la personne désignée cède "
            "une carte au hasard à celui qui pioche cette carte.",
        ),
        (
            "ask: {mood: {options: [sun, rain, snow]}}",
            "Whoever draws this card chooses sun, rain or snow (“mood”).",
            "Celui qui pioche cette carte choisit sun, rain ou snow (« mood »).",
        ),
    ],
)
def test_a_card_in_words(written, en, fr):
    assert sentence("card", written) == (en, fr)
