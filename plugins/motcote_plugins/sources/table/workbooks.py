"""The sheets of an XLSX, XLS or ODS file, as text."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from motcote import MotcoteError, Text, joined, msg, one_line, plural
from motcote_plugins.sources.common import files
from motcote_plugins.sources.common.collector import CONVERTED, Converted
from motcote_plugins.sources.common.spool import Spool
from motcote_plugins.sources.table.columns import letter_of
from motcote_plugins.sources.table.sheets import Sheet

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

# The container of XLS files and of locked workbooks, for which `filetype` has no type.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d+)[^<>]*+(?<!/)>""")
_ERROR_CELL = re.compile(rb"""<c r="[A-Z]+(\d{1,9})"[^<>]* t="e">""")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?(table(?:-row|-cell)?)(?![\w-])([^<>]*)")
_REPEATED = re.compile(rb"""-repeated=["'](\d{1,12})""")
_HIDDEN = msg("a hidden sheet")
# With more empty cells than this for each that is filled, a sheet is stretched by a stray one.
_EMPTY_PER_FILLED = 20


Skip = Callable[[Text, str], object]
"""Hears why something was left out, and where it is."""


class _Extent(Struct):
    """The last column and the last row of a sheet that are filled, and how many cells are."""

    width: int = 0
    height: int = 0
    filled: int = 0


def is_workbook(path: Path) -> bool:
    start = files.head(path)
    if start.startswith(_OLD_OFFICE):
        return path.suffix.lower() != ".doc"
    if files.container_of(start) != "zip":
        return False
    with files.open_zip(path) as parts:
        names = parts.namelist()
        spreadsheet = "mimetype" in names and b"spreadsheet" in parts.read("mimetype")
        return spreadsheet or "xl/workbook.xml" in names


def read(path: Path, wanted: str | None, skip: Skip) -> list[Sheet]:
    """The sheet that is `wanted`, or all that are visible."""
    import python_calamine as calamine

    if not files.head(path).startswith(_OLD_OFFICE):
        with files.open_zip(path) as parts:
            _inspect(path, parts, skip)
    data = files.read_bytes(path)
    try:
        book = calamine.load_workbook(io.BytesIO(data))
        names = [_named(wanted, book.sheet_names, path)] if wanted else []
        for about in [] if wanted else book.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                skip(_HIDDEN, one_line(f"{path.name}[{about.name}]"))
            elif about.typ == calamine.SheetTypeEnum.WorkSheet:
                names.append(about.name)
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        grids = {sheet.name: Spool(_rows(sheet)) for sheet in sheets if sheet.height}
    except (MotcoteError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine is no `Exception`.
        locked = isinstance(error, calamine.PasswordError) or _is_encrypted(data)
        raise (files.locked if locked else files.damaged)(path) from error
    return [
        Sheet(
            one_line(f"{path.name}[{name}]") if len(grids) > 1 else path.name,
            grid,
        )
        for name, grid in grids.items()
    ]


def _rows(sheet: "CalamineSheet") -> Iterator[list[str]]:
    """calamine leaves out the empty columns on the left, but not the empty rows on top."""
    margin = [""] * (sheet.start or (0, 0))[1]
    for row in sheet.iter_rows():
        yield [] if row.count("") == len(row) else [*margin, *map(_text, row)]


def _inspect(path: Path, parts: zipfile.ZipFile, skip: Skip) -> None:
    """calamine sets aside memory for every cell of a sheet, and reads an error as a blank."""
    extents: list[_Extent] = []
    errors: list[str] = []
    for name in parts.namelist():
        if name == "content.xml":
            extents += _extents_of_ods(parts.read(name), errors)
        elif name.startswith("xl/") and "sheet" in name.lower():
            extents.append(_extent_of_xlsx(parts.read(name), errors))
    for row in errors:
        skip(CONVERTED, f"{path.name}:{row}")
    if sum(extent.width * extent.height for extent in extents) <= files.MOST_CELLS:
        return
    limit = plural(
        "{count} cell, counting the empty ones up to the furthest that is filled",
        "{count} cells, counting the empty ones up to the furthest that is filled",
        files.MOST_CELLS,
    )
    error = files.over(path, limit)
    largest = max(extents, key=lambda extent: extent.width * extent.height)
    if largest.width * largest.height > _EMPTY_PER_FILLED * largest.filled:
        advice = msg(
            "A stray cell stretches a sheet to column {column} and row {row}. Delete it "
            "(Ctrl+End goes there), or save the words as CSV.",
            column=letter_of(largest.width - 1),
            row=str(largest.height),
        )
        error = MotcoteError(joined([error.text, advice], " "), path)
    raise error


def _extent_of_xlsx(sheet: bytes, errors: list[str]) -> _Extent:
    """The rows that hold an error go into `errors`."""
    if b't="e"' in sheet:
        errors += (row.decode() for row in _ERROR_CELL.findall(sheet))
    width = height = filled = 0
    for cell in _FILLED_CELL.finditer(sheet):
        # Letters in base 36 keep their order, which is enough to find the last column.
        width, height = max(width, int(cell[1], 36)), max(height, int(cell[2][:12]))
        filled += 1
    return _Extent(_column_number(width), height, filled)


def _extents_of_ods(content: bytes, errors: list[str]) -> list[_Extent]:
    """The same for each sheet of an ODS file, where one tag can stand for many cells."""
    extents, row, column = [_Extent()], 0, 0
    for tag in _ODS_TAG.finditer(content):
        repeated = _REPEATED.search(tag[2])
        count = int(repeated[1]) if repeated else 1
        if tag[1] == b"table":
            extents.append(_Extent())
            row = 0
        elif tag[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in tag[2]:
                last = extents[-1]
                extents[-1] = _Extent(max(last.width, column), row, last.filled + 1)
            if b'value-type="error"' in tag[2]:
                errors.append(str(row))
    return extents


def _column_number(base_36: int) -> int:
    before, last = divmod(base_36, 36)
    return 26 * _column_number(before) + last - 9 if base_36 else 0


def _is_encrypted(data: bytes) -> bool:
    return data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data


def _named(wanted: str, names: list[str], path: Path) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    known = one_line(", ".join(names))
    message = msg('There is no sheet "{wanted}". Choose from: {known}.', wanted=wanted, known=known)
    raise MotcoteError(message, path)


def _text(value: object) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).strip()
    if isinstance(value, bool):
        return Converted(str(value).upper())
    if isinstance(value, int | float):
        return repr(value).removesuffix(".0")
    return Converted(value)
