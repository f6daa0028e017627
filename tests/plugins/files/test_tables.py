import datetime
import io
import itertools
import zipfile

import openpyxl
import pytest

ENTRIES = {
    "abricot": {"pos": ["noun"], "definition": "Fruit orange, à noyau.", "frequency": 2.5},
    "beau": {"pos": ["adjective"], "forms": ["belle", "beaux"], "frequency": 1234.5},
    "élève": {"pos": ["noun"], "forms": ["élèves"], "definition": 'Il dit "oui".', "frequency": 7},
}
ROWS = [
    ["mot", "définition", "nature", "formes", "fréquence"],
    ["abricot", "Fruit orange, à noyau.", "n.m.", "", 2.5],
    ["beau", "", "Adjectif", "belle, beaux", 1234.5],
    ["élève", 'Il dit "oui".', "nom", "élèves", 7],
]
CLEAN = """word,definition,part of speech,forms,frequency
abricot,"Fruit orange, à noyau.",noun,,2.5
beau,,adjective,"belle, beaux",1234.5
élève,"Il dit ""oui"".",noun,élèves,7
"""
FRENCH = """Mot;Définition;Nature;Formes;Fréquence (par million)
abricot;Fruit orange, à noyau.;n.m.;;2,5
beau;;adj.;belle, beaux;1\u202f234,5
élève;Il dit "oui".;nom commun;élèves;7
"""
AS_SAVED = {
    "clean.csv": CLEAN,
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "excel.csv": FRENCH.replace("\u202f", "\u00a0").replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": FRENCH.replace(";", "\t").encode("utf-16"),
    "tabs.tsv": FRENCH.replace(";", "\t"),
    "semicolons.txt": FRENCH,
    "stated.csv": "sep=;\n" + FRENCH,
    "title.csv": "Vocabulaire du CE2, période 1;;;;\nMme Martin;2026;;;\n;;;;\n" + FRENCH,
    "title-in-two-cells.csv": "Vocabulaire;CE2\n" + FRENCH,
    "empty-rows.csv": FRENCH.replace("\n", "\n;;;;\n\n"),
    "empty-columns.csv": "".join(f";{line};;\n" for line in FRENCH.splitlines()),
    "spaces.csv": FRENCH.replace(";", "\u00a0; "),
    "spaces-by-quotes.csv": CLEAN.replace('",', '" , '),
    "capitals.csv": FRENCH.replace("abricot", "ABRICOT").replace("Définition", "DEFINITION"),
    "pages.csv": FRENCH + FRENCH,
    "total.csv": FRENCH + "Total;;;;1244\n",
    "two-lines.csv": CLEAN.replace("orange, ", "orange,\n"),
    "thousands.csv": CLEAN.replace("1234.5", '"1,234.5"'),
    "markdown.txt": "".join(f"| {line.replace(';', ' | ')} |\n" for line in FRENCH.splitlines()),
    "no-header.csv": FRENCH.partition("\n")[2],
    "no-header.txt": "Les mots du jardin\n\n" + FRENCH.partition("\n")[2].replace(";", "\t"),
    "unknown-header.csv": "a1;b1;c1;d1;nombre\n" + FRENCH.partition("\n")[2],
    "not-a-workbook.xls": FRENCH,
}


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def open_document(rows, filler=""):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p>'
        return f'<table:table-cell office:value-type="float" office:value="{value}">'

    cells = ("".join(cell(value) + "</table:table-cell>" for value in row) for row in rows)
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells) + filler
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as parts:
        parts.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        parts.writestr("META-INF/manifest.xml", "<manifest/>")
        parts.writestr("content.xml", f'<a><table:table table:name="A">{table}</table:table></a>')
    return content.getvalue()


def repeated(rows, columns, cell=""):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell {cell} '
        f'table:number-columns-repeated="{columns}"/></table:table-row>'
    )


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_table_as_really_saved_gives_the_clean_dictionary(read, name):
    assert read(name, AS_SAVED[name]).entries == ENTRIES


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.xlsx", workbook(A=ROWS)),
        ("shifted.xlsx", workbook(A=[["CE2"], [], *([None, *row] for row in ROWS)], B=[])),
        ("sheets.xlsx", workbook(A=ROWS[:2], B=[ROWS[0], *ROWS[2:]])),
        ("renamed.csv", workbook(A=ROWS)),
        ("no-suffix", workbook(A=ROWS)),
        ("calc.ods", open_document(ROWS, repeated(1_048_000, 16_384))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_gives_the_same_dictionary(read, name, content):
    assert read(name, content).entries == ENTRIES


def test_cells_that_a_spreadsheet_converted_are_reported_by_row(read):
    rows = [["mot"], ["chat"], [True], [datetime.date(2026, 3, 1)], ["#NAME?"], ["chien"]]
    found = read("list.xlsx", workbook(A=rows))
    assert found.words == ["chat", "chien"]
    assert "3 skipped: a cell that the spreadsheet turned into a date, a boolean" in found.report
    assert "(list.xlsx:5, list.xlsx:3 TRUE, list.xlsx:4 2026-03-01)" in found.report
    found = read("list.csv", "mot;sens\nchat;Félin\nFAUX;Pas vrai\n01-mars;Un mois\n#NOM?;Suffixe")
    assert found.words == ["chat"]
    assert "(list.csv:4 01-mars, list.csv:5 #NOM?, list.csv:3 FAUX)" in found.report


def test_an_error_in_an_open_document_is_reported(read):
    error = repeated(1, 1, 'calcext:value-type="error"')
    assert "apostrophe (list.ods:5)" in read("list.ods", open_document(ROWS, error)).report


def test_one_long_row_is_a_list_of_words(read):
    words = [f"mot{a}{b}{c}" for a in "abcdefghijkl" for b in "abcdefghij" for c in "abcdefghij"]
    assert read("list.csv", ",".join(words)).words == words


def test_vrai_is_a_word_in_a_list_typed_in_capitals(read):
    assert read("list.csv", "MAISON\nVRAI\nJARDIN").words == ["jardin", "maison", "vrai"]


def test_sheets_left_out_are_reported_and_one_can_be_named(read, refused):
    found = read("book.xlsx", workbook(Notes=[["À revoir"]], A=ROWS, hidden=[["chat"]]))
    assert found.entries == ENTRIES
    assert "a hidden sheet (book.xlsx[hidden])" in found.report
    assert "no header, beside others that have one (book.xlsx[Notes])" in found.report
    recipe = "sources: [table: {{path: book.xlsx, sheet: {}}}]"
    assert read("one.yaml", recipe.format("Hidden")).words == ["chat"]
    assert 'no sheet "B". Choose from: Notes, A, hidden' in refused("b.yaml", recipe.format("B"))


@pytest.mark.parametrize("columns", ["word: Bête, definition: cri", "word: bete, definition: A"])
def test_columns_can_be_named_in_the_recipe(read, write, columns):
    write("farm.csv", "La ferme;\nCri;Bête\nIl miaule.;chat")
    found = read("farm.yaml", f"sources: [table: {{path: farm.csv, columns: {{{columns}}}}}]")
    assert found.entries == {"chat": {"definition": "Il miaule."}}


def test_a_column_named_by_its_letter_makes_no_header(read, write):
    write("list.csv", "b;Lettre.\na;Première lettre.")
    assert read("a.yaml", "sources: [table: {path: list.csv, columns: {word: A}}]").words == [
        "a",
        "b",
    ]


def test_a_column_that_is_not_there_is_refused_with_those_that_are(refused, write):
    write("farm.csv", "Cri;Bête\nIl miaule.;chat")
    message = refused("farm.yaml", "sources: [table: {path: farm.csv, columns: {word: Animal}}]")
    assert 'no column "Animal". Give its header (Cri, Bête)' in message


@pytest.mark.parametrize(
    ("content", "fields"),
    [
        ("N°;Animal;Description\n1;chat;Félin", {"definition": "Félin"}),
        ("Nom;Traduction\nchat;cat", {"definition": "cat"}),
        ("Français;Anglais\nchat;cat", {"definition": "cat"}),
        ("mot;féminin;pluriel\nchat;chatte;chats", {"forms": ["chatte", "chats"]}),
        ("mot;catégorie\nchat;nom", {"pos": ["noun"]}),
        ("mot;catégorie\nchat;Animaux", {"labels": ["animaux"]}),
        (
            "mot;registre;variante\nchat;vulgaire;cha",
            {"labels": ["offensive"], "spellings": ["cha"]},
        ),
        ("mot,définition\nchat,Félin, petit", {"definition": "Félin, petit"}),
        ("mot,fréquence\nchat,12,5", {"frequency": 12.5}),
        ("chat,Un petit félin", {"definition": "Un petit félin"}),
        ("Mot\nchat", {}),
        ("Mes animaux\nmot\nchat", {}),
    ],
)
def test_columns_are_found_by_header_or_content(read, content, fields):
    assert read("list.csv", content).entries == {"chat": fields}


def test_mot_is_a_word_where_it_is_no_header(read):
    assert read("a.csv", "mot\nmotard\nmotel").words == ["mot", "motard", "motel"]
    assert read("c.csv", "Chat\nMot\nZoo").words == ["chat", "mot", "zoo"]
    assert read("d.csv", "mot\npomme\nzoo").words == ["pomme", "zoo"]
    assert read("b.csv", "mot;Suite de lettres.\nchat;Félin.").words == ["chat", "mot"]


def test_a_grid_has_words_in_every_column(read):
    found = read("grid.csv", "Semaine 1;Semaine 2;Semaine 3\nchat;rouge;aller\nchien;vert;")
    assert found.entries == {word: {} for word in ["aller", "chat", "chien", "rouge", "vert"]}
    found = read("two.csv", "Semaine 1;Semaine 2\nchat;rouge\nchien;vert")
    assert found.entries == {word: {} for word in ["chat", "chien", "rouge", "vert"]}


def test_guesses_and_unread_cells_are_reported(read):
    assert "row 1; words in A; definitions in B" in read("a.csv", "chat;cat\nchien;dog").report
    content = "niveau;fréquence;mot\nCP;souvent;chat\nCP;1;\nCP;1;chien;loup"
    found = read("b.csv", content)
    assert found.entries == {"chat": {}}
    for line in (
        "columns not read: niveau",
        "not a number; the word itself is kept (b.csv:2 souvent)",
        "no word (b.csv:3",
        "holds the separator (b.csv:4",
    ):
        assert line in found.report


@pytest.mark.parametrize(
    ("cells", "number", "doubt"),
    [
        (("1,234", "0,5"), 1.234, False),
        (("1,234", "0.5"), 1234, False),
        (("1,234", "1,234,567"), 1234, False),
        (("1.234", "1.234,5"), 1234, False),
        (("1.234", "7"), 1.234, False),
        (("1,234", "7"), 1.234, True),
        (("1,5E-02", "7"), 0.015, False),
    ],
)
def test_a_column_settles_what_a_comma_means(read, cells, number, doubt):
    found = read("list.csv", "mot;fréquence\nchat;{}\nchien;{}".format(*cells))
    assert found.entries["chat"] == {"frequency": number}
    assert ("read with a decimal comma" in found.report) == doubt


def test_a_quote_left_open_is_refused_at_its_line(refused):
    content = 'mot;sens\nchat;"Félin\nchien;Canidé\n'
    assert "list.csv, line 2: A quote" in refused("list.csv", content)


def test_a_sheet_too_vast_to_load_is_refused(refused):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = "chat"
    book.save(content)
    assert "limit of 20,000,000 cells" in refused("far.xlsx", content.getvalue())
    filled = repeated(90_000, 1000, 'office:value-type="float" office:value="1"')
    assert "limit of 20,000,000 cells" in refused("far.ods", open_document(ROWS, filled))


def test_a_damaged_or_locked_workbook_is_refused(refused):
    assert "damaged or cut short" in refused("cut.xlsx", workbook(A=ROWS)[:2000])
    locked = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    assert "password" in refused("locked.xlsx", locked)


@pytest.mark.parametrize("header", ["Singulier;Pluriel", "Masculin;Féminin"])
def test_a_table_of_words_and_their_forms(read, header):
    entries = read("t.csv", f"{header}\ncheval;chevaux\nlion;lionne\n").entries
    assert entries == {"cheval": {"forms": ["chevaux"]}, "lion": {"forms": ["lionne"]}}


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize(
    ("content", "definition"),
    [
        ("sep=;\nchat;cat", "cat"),
        ('chat,"Petit félin ; il miaule."', "Petit félin ; il miaule."),
        ('mot;sens\nchat;"Cat" en anglais', '"Cat" en anglais'),
    ],
)
def test_the_separator_does_not_depend_on_the_files_name(read, name, content, definition):
    assert read(name, content).entries == {"chat": {"definition": definition}}


DECKS = {
    "exported.txt": "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3"
    '\n"#f]k9"\tBasic\tFerme\tchat\tIl&nbsp;miaule.\nzP0u\tBasic\tFerme\tchien\tIl aboie.',
    "saved-again.csv": "#separator:Comma;;\n#html:false;;\nchat;Il miaule.;\nchien;Il aboie.;",
    "markup.txt": "#separator:Pipe\n<b>chat</b>|Il<br>m&#105;aule.\n"
    'chien[sound:a.mp3]|"<div class=""a"">Il {{c1::aboie::cri}}.</div><img src=""a.png"">"',
    "named.csv": "#separator:;\n#columns:Définition;Mot\nIl miaule.;chat\nIl aboie.;chien",
    "fields.txt": "#columns:Front\tBack\nchat\tIl miaule.\nchien\tIl aboie.",
    "stated.csv": "sep=,\n#guid column:1,,\nzP0u,chat,Il miaule.\nk9Q,chien,Il aboie.",
    "comment.txt": "#tags: ferme\nchat : Il miaule.\nchien : Il aboie.",
    "no-settings.txt": "<b>chat</b>\tIl miaule.\nchien\tIl aboie.",
}


@pytest.mark.parametrize("name", DECKS)
def test_an_anki_deck_gives_its_cards_as_plain_text(read, name):
    assert read(name, DECKS[name]).entries == {
        "chat": {"definition": "Il miaule."},
        "chien": {"definition": "Il aboie."},
    }


def test_a_recipe_turns_ankis_cards_round_and_tags_are_labels(read, write):
    found = read("deck.txt", "#tags column:3\n#columns:Front\tBack\tTags\ncat\tchat\tferme CE2")
    assert found.entries == {"cat": {"definition": "chat", "labels": ["ferme", "ce2"]}}
    recipe = "sources: [table: {path: deck.txt, columns: {word: Back, definition: Front}}]"
    assert read("a.yaml", recipe).entries["chat"]["definition"] == "cat"


def test_a_stray_cell_far_away_is_named_before_the_sheet_is_loaded(refused):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["Z1048576"] = "chat"
    book.save(content)
    assert "to column Z and row 1048576" in refused("far.xlsx", content.getvalue())


def test_a_stray_cell_within_the_limit_leaves_the_words_as_they_are(read):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["mot"], ["chat"], ["chien"]):
        book.active.append(row)
    book.active["CZ30000"] = 7
    book.save(content)
    assert [*read("far.xlsx", content.getvalue()).entries] == ["chat", "chien"]


def test_a_sheet_keeps_its_letters_and_numbers_when_it_starts_further_on(read, write):
    write("a.xlsx", workbook(A=[[], [], [None, None, "Il miaule.", "chat"], [None, None, "Rien."]]))
    found = read("a.yaml", "sources: [table: {path: a.xlsx, columns: {word: D, definition: C}}]")
    assert found.entries == {"chat": {"definition": "Il miaule."}}
    assert "no word (a.xlsx:4" in found.report


def test_a_table_of_many_pages_is_read_whole(read):
    words = ["".join(letters) for letters in itertools.product("bcdfghjklm", repeat=4)]
    rows = [f"{word};Sens de {word}.;{n},5" for n, word in enumerate(words)]
    found = read("long.csv", "\n".join(["Titre", "mot;sens;fréquence", *rows, "Total;;9"]))
    assert found.entries == {
        word: {"definition": f"Sens de {word}.", "frequency": n + 0.5}
        for n, word in enumerate(words)
    }
    assert "a row of totals (long.csv:10003" in found.report
