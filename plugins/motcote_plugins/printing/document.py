"""A game or a worksheet as one HTML file, written without losing a file of the user's."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import resources
from pathlib import Path
from random import SystemRandom

from motcote import (
    Dictionary,
    Entry,
    Library,
    MotcoteError,
    Player,
    Rulebook,
    Session,
    Text,
    Variant,
    atomic_write,
    events,
    joined,
    msg,
    plural,
    translate,
)
from motcote_plugins.printing.answer_sheets import answer_pages
from motcote_plugins.printing.board import board_pages
from motcote_plugins.printing.cards import card_pages
from motcote_plugins.printing.fitting import shortened
from motcote_plugins.printing.markup import GAME, Html, say, tag
from motcote_plugins.printing.rules import EXAMPLE_REACH, rules_page, target_pages
from motcote_plugins.printing.worksheet import Examiner, worksheet_pages

DOCTYPE = "<!doctype html>\n"
_HINT = msg("Print this page, or save it as a PDF, with Ctrl+P or ⌘P. It fits A4 and Letter paper.")
_IMPRINT = msg("unofficial edition, made with motcote")
_FOOTER_EMS = 36
_OTHER_FORMATS = (".pdf", ".doc", ".docx", ".odt", ".png", ".svg")


def game(library: Library, variant: Variant) -> str:
    book = library.rulebook(variant)
    examiner = Examiner(book.dictionary, EXAMPLE_REACH, _reference(library, book.dictionary))
    pages = [
        rules_page(variant, book, examiner.example()),
        *target_pages(book),
        *(
            board_pages(book.board, translate(variant.title), laps=book.laps)
            if variant.has_board
            else ()
        ),
        *card_pages(book.cards),
        *answer_pages(variant, book),
    ]
    return document(translate(variant.title), pages)


def worksheet(library: Library, variant: Variant, count: int, seed: int | None) -> str:
    book = library.rulebook(variant)
    if seed is None:
        seed = SystemRandom().randrange(10_000)
    examiner = Examiner(
        book.dictionary, book.scorings[0].reach, _reference(library, book.dictionary)
    )
    if book.target_method == "in-order" and book.listed:
        listed = map(book.targets.__getitem__, book.listed)
        decent = [entry for entry in listed if "offensive" not in entry.labels]
        exercises = [*map(examiner.exercise, decent[:count])]
    elif book.target_method == "random" and not (variant.has_board or book.has_announcer):
        exercises = [*map(examiner.exercise, _targets_of_game(library, variant, book, count, seed))]
    else:
        exercises = examiner.draw(book.targets, count, seed)
    if len(exercises) < count:
        raise _too_few(book.targets, len(exercises))
    return document(translate(variant.title), worksheet_pages(book, exercises, seed))


def _targets_of_game(
    library: Library, variant: Variant, book: Rulebook, count: int, seed: int
) -> list[Entry]:
    """The first targets that any table gets with this seed, found by letting bots play it."""
    [game] = Session.series(library, variant, [Player(bot="adult")] * variant.players.start, [seed])
    words = [event.target for event in game.events if isinstance(event, events.Revealed)]
    if len(words) < count:
        raise MotcoteError(
            plural(
                "This game has {count} target. Ask for --worksheet {count}.",
                "This game has {count} targets. Ask for --worksheet {count}.",
                len(words),
            )
        )
    positions = map(book.targets.position, words[:count])
    return [book.targets[position] for position in positions if position is not None]


def _reference(library: Library, dictionary: Dictionary) -> Dictionary:
    """The dictionary that is named after the language, as `fr` is, if there is one."""
    language = dictionary.language.partition("-")[0]
    recipe = library.dictionaries().get(language)
    return library.dictionary(str(recipe)) if recipe else dictionary


def _too_few(targets: Dictionary, fit: int) -> MotcoteError:
    sentences = [
        msg('Words of "{name}" that can be targets: {count}.', name=targets.name, count=fit)
    ]
    if fit < len(targets):
        sentences.append(msg("Offensive words are left out."))
    fewer = msg("Add words, or ask for --worksheet {count}.", count=fit)
    sentences.append(fewer if fit else msg("Add words."))
    return MotcoteError(joined(sentences, " "))


_HEAD = Html(
    '<meta charset="utf-8">'
    '<meta name="viewport" content="width=820">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)


def document(name: str, pages: Iterable[Html]) -> str:
    style = resources.files(__package__).joinpath("sheet.css").read_text(encoding="utf-8")
    footer = _css_string(f"{shortened(name, _FOOTER_EMS)} · {say(_IMPRINT)}")
    page = tag(
        "html",
        tag(
            "head",
            _HEAD,
            tag("title", f"{GAME} · {name}"),
            tag("style", Html(f"{style}:root {{ --footer: {footer}; }}")),
        ),
        tag("body", tag("p.hint", _HINT), (Html(f"\n{page}") for page in pages)),
        lang=say(Text.each(lambda language: language)),
    )
    return f"{DOCTYPE}{page}\n"


def _css_string(text: str) -> str:
    """Only letters and digits are left as they are, so nothing can end the string or the style."""
    return '"' + "".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in text) + '"'


def check_destination(path: Path, *, force: bool) -> None:
    """Refuse a name that would mislead, or that would cost the user a file."""
    with _explained(path):
        if objection := _objection(path, force):
            raise MotcoteError(objection, path)


def save(path: Path, document: str) -> None:
    content = document.encode(errors="replace")
    with _explained(path), atomic_write(path) as draft:
        draft.write_bytes(content + _seal(content))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        problem = msg("It cannot be written ({reason}).", reason=reason)
        raise MotcoteError(problem, path) from error


def _objection(path: Path, force: bool) -> Text | None:
    if path.is_dir():
        return msg("This is a folder. Name a file, such as game.html.")
    if not path.parent.is_dir():
        return msg("There is no folder {parent}. Create it first.", parent=path.parent)
    if path.suffix.lower() in _OTHER_FORMATS:
        page = path.with_suffix(".html").name
        return msg(
            "motcote writes a web page: name it {page}. A browser then prints it, or saves it as "
            "a PDF.",
            page=page,
        )
    if path.is_file() and path.stat().st_size and not force and not _is_ours(path):
        return msg(
            "This file exists, and motcote did not write it as it is now. Choose another name, "
            "or add --force to replace it."
        )
    return None


def _seal(content: bytes) -> bytes:
    """A last line by which we know a page of ours that no one has edited."""
    return f"<!-- motcote print {hashlib.sha256(content).hexdigest()} -->\n".encode()


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        # Another's file could be huge, so it is read no further.
        if file.read(len(DOCTYPE)) != DOCTYPE.encode():
            return False
    content = path.read_bytes()
    return content.endswith(_seal(content[: -len(_seal(b""))]))
