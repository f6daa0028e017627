"""A compiled dictionary's SQLite file: how it is read, and how it is written.

Entries are kept a page to a row, and so is the index of their spellings. Opening costs much
the same at any size, a round reads a handful of rows, and each row has a checksum, so damage is
found where it is met and never passes for a missing word.
"""

import os
import sqlite3
import zlib
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from motcote.compiler.context import Findings
from motcote.compiler.sorting import KEY_END, Pile
from motcote.compiler.stamps import Stamps
from motcote.lexicon.alphabet import Alphabet
from motcote.lexicon.dictionary import Summary
from motcote.lexicon.entry import Entry, Packed, unpacked, words_of
from motcote.lexicon.refusals import Refused
from motcote.messages import MotcoteError, Text, msg

Table = Literal["header", "pages", "spellings", "refused"]

_PAGE = 128
_BATCH = 16 * _PAGE
_LINES_IN_A_ROW = 96
_PAGES_IN_MEMORY = 1_024
_INDEX_ROWS_IN_MEMORY = 8_192

_read_page = msgspec.msgpack.Decoder(list[Packed]).decode


class Damaged(Exception):
    """The file is not a whole compiled dictionary."""


class Header(Struct, frozen=True):
    """`recipe` and `files` are stamps of what the dictionary was made from.

    firsts: the first key in each row of the index, a line each.
    kept: the files in the cache that hold the output of its costly sources.
    merged: the first headwords that stand for several entries.
    expires: the time from which its words are stale, as its sources have said.
    listed: its words in the order of its sources, if they are few.
    """

    recipe: str
    files: Stamps
    report: tuple[Text, ...]
    banned: tuple[Entry, ...]
    summary: Summary
    firsts: bytes
    kept: tuple[str, ...]
    merged: tuple[str, ...]
    expires: float
    listed: tuple[str, ...] = ()

    @property
    def paths(self) -> list[Path]:
        return [Path(os.fsdecode(file)) for file in self.files]

    def notices(self, dictionary: str) -> list[Text]:
        return [msg("{subject}: {text}", subject=dictionary, text=line) for line in self.report]


class Store:
    """Reads rows on demand. On meeting a damaged one, it goes on with what `rebuild` returns."""

    def __init__(
        self, database: sqlite3.Connection, rebuild: Callable[[], sqlite3.Connection]
    ) -> None:
        self.header = header_of(database)
        self.summary = self.header.summary
        self._database = database
        self._rebuild = rebuild
        self.headwords: dict[str, int] = {}
        self._pages: dict[int, list[Entry]] = {}
        self._firsts = self.header.firsts.split(b"\n")
        self._index: dict[int, bytes] = {}

    def entry(self, position: int) -> Entry:
        number = position // _PAGE
        return (self._pages.get(number) or self._page(number))[position % _PAGE]

    def entries(self, start: int, stop: int) -> list[Entry]:
        found: list[Entry] = []
        while start < stop:
            number, line = start // _PAGE, start % _PAGE
            part = (self._pages.get(number) or self._page(number))[line : line + stop - start]
            found = found + part if found else part
            start += _PAGE - line
        return found

    def lookup(self, folded: str) -> Sequence[int]:
        """The index is sorted lines of bare letters and a position. A key may span rows."""
        key, firsts = folded.encode(), self._firsts
        number = bisect_left(firsts, key, 1) - 1
        lines = self._index.get(number) or self._index_row(number)
        while (number := number + 1) < len(firsts) and firsts[number] == key:
            lines += self._index_row(number)
        _, *found = lines.split(b"\n" + key + KEY_END)
        return sorted({int(rest.partition(b"\n")[0]) for rest in found}) if found else ()

    def refused(self) -> Refused:
        return msgspec.msgpack.decode(self._row("refused", 0), type=Refused)

    def close(self) -> None:
        self._database.close()

    def _page(self, number: int) -> list[Entry]:
        if len(self._pages) >= _PAGES_IN_MEMORY:
            self._pages.clear()
            self.headwords.clear()
        page = self._pages[number] = unpacked(_read_page(self._row("pages", number)))
        self.headwords.update(zip([entry.word for entry in page], count(number * _PAGE)))
        return page

    def _index_row(self, number: int) -> bytes:
        if len(self._index) >= _INDEX_ROWS_IN_MEMORY:
            self._index.clear()
        lines = self._index[number] = self._row("spellings", number)
        return lines

    def _row(self, table: Table, number: int) -> bytes:
        try:
            return _read(self._database, table, number)
        except Damaged:
            # Closed first, since Windows cannot replace a file that is open.
            self._database.close()
        database = self._rebuild()
        if (header := header_of(database)).summary != self.summary:
            database.close()
            raise MotcoteError(
                msg(
                    "The dictionary changed while it was in use. Run the command again, or "
                    "resume the game."
                )
            )
        self._database, self.header = database, header
        return _read(database, table, number)


def _checksum(table: Table, number: int, data: bytes) -> int:
    """It covers the row's place too, so that no row passes for another."""
    return zlib.crc32(data, zlib.crc32(table.encode(), number))


def header_of(database: sqlite3.Connection) -> Header:
    try:
        return msgspec.msgpack.decode(_read(database, "header", 0), type=Header)
    except msgspec.DecodeError as error:
        raise Damaged from error


def _read(database: sqlite3.Connection, table: Table, number: int) -> bytes:
    try:
        query = f"SELECT crc, data FROM {table} WHERE id = ?"
        crc, data = database.execute(query, (number,)).fetchone() or (None, None)
    except (sqlite3.Error, UnicodeError, MemoryError) as error:
        raise Damaged from error
    if not isinstance(data, bytes) or crc != _checksum(table, number, data):
        raise Damaged
    return data


class Writer:
    """Fills `database`. The empty pile `spellings` serves to sort the index."""

    def __init__(self, database: sqlite3.Connection, alphabet: Alphabet, spellings: Pile) -> None:
        import hashlib  # Not for every command: it loads OpenSSL.

        self._database = database
        self._alphabet = alphabet
        self._spellings = spellings
        self.letters: dict[str, tuple[int, int]] = {}
        self._digest = hashlib.sha256()
        self._size = self._defined = self._with_frequency = 0
        for table in get_args(Table):
            database.execute(f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, crc INT, data BLOB)")

    def write(self, entries: Iterator[Packed]) -> None:
        """Write all of `entries`, which are in playing order."""
        while batch := list(islice(entries, _BATCH)):
            pages = (batch[start : start + _PAGE] for start in range(0, len(batch), _PAGE))
            self._insert("pages", map(msgspec.msgpack.encode, pages), self._size // _PAGE)
            words = words_of(batch)
            full = {n: e for n, e in enumerate(batch, self._size) if not isinstance(e, str)}
            self._index(words, full)
            self._find_letters(words)
            self._defined += sum(entry.definition is not None for entry in full.values())
            self._with_frequency += sum(entry.frequency is not None for entry in full.values())
            self._size += len(batch)

    def finish(self, recipe: str, findings: Findings, merged: list[str], listed: list[str]) -> None:
        digest = self._digest.hexdigest()[:20]
        summary = Summary(self._size, self._defined, self._with_frequency, self.letters, digest)
        banned, firsts = tuple(findings.banned), self._write_index()
        header = Header(
            recipe,
            findings.files,
            findings.report(),
            banned,
            summary,
            firsts,
            tuple(findings.kept),
            tuple(merged),
            findings.expires,
            tuple(listed),
        )
        self._insert("refused", [msgspec.msgpack.encode(findings.refused)])
        self._insert("header", [msgspec.msgpack.encode(header)])
        self._database.commit()

    def _index(self, headwords: list[str], full: dict[int, Entry]) -> None:
        words, positions = [*headwords], [*range(self._size, self._size + len(headwords))]
        for position, entry in full.items():
            others = entry.spellings + entry.forms
            words += others
            positions += [position] * len(others)
        self._digest.update(msgspec.msgpack.encode((words, positions)))
        numbers = msgspec.json.encode(positions)[1:-1].split(b",")
        self._spellings.add(
            map(KEY_END.join, zip(self._alphabet.folds(words), numbers, strict=True))
        )

    def _write_index(self) -> bytes:
        """Gives the first key of each row."""
        lines, firsts = chain.from_iterable(self._spellings.sorted()), []

        def rows() -> Iterator[bytes]:
            while row := list(islice(lines, _LINES_IN_A_ROW)):
                firsts.append(row[0].partition(KEY_END)[0])
                yield b"\n".join((b"", *row, b""))

        self._insert("spellings", rows())
        return b"\n".join(firsts)

    def _find_letters(self, words: list[str]) -> None:
        initial, start = self._alphabet.initial, 0
        while start < len(words):
            letter = initial(words[start])
            stop = bisect_left(words, True, start, key=lambda word: initial(word) != letter)
            first, end = self.letters.get(letter, (self._size + start,) * 2)
            # A rare letter can share its capital with a common one, as ſ does with s.
            if letter and end == self._size + start:
                self.letters[letter] = (first, self._size + stop)
            start = stop

    def _insert(self, table: Table, rows: Iterable[bytes], first: int = 0) -> None:
        self._database.executemany(
            f"INSERT INTO {table} VALUES (?, ?, ?)",
            ((n, _checksum(table, n, data), data) for n, data in enumerate(rows, first)),
        )
