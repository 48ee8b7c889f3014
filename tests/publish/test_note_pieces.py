"""Long notes, cut so that no part of the book takes much memory."""

from bs4 import BeautifulSoup

from gazetteer.model.notes import Note
from gazetteer.publish.book.note_pieces import pieces_of
from gazetteer.publish.book.notes import note_parts


def parsed(html):
    return [BeautifulSoup(piece, "html.parser") for piece in pieces_of(html, 500)]


def test_a_long_table_keeps_every_row_and_repeats_its_heading():
    rows = "".join(f"<tr><td>{n} &lt;b&gt;</td></tr>\n" for n in range(200))
    table = f'<table id="t"><thead><tr><th>No</th></tr></thead>\n<tbody>\n{rows}</tbody></table>'
    pieces = parsed(f'<h3>Stock</h3>\n<div class="callout">{table}</div>\n<p>End</p>')
    assert [cell.text for piece in pieces for cell in piece.select(".callout td")] == [f"{n} <b>" for n in range(200)]
    assert all(table.th.text == "No" and table.td for piece in pieces for table in piece("table"))
    assert max(len(str(piece)) for piece in pieces) < 1000
    assert pieces[0].h3 and pieces[0].td and pieces[-1].p.text == "End"
    assert sum(len(piece.select("#t")) for piece in pieces) == 1


def test_a_numbered_list_goes_on_counting():
    pieces = parsed('<ol start="3">' + "".join(f"<li>{n}</li>\n" for n in range(3, 300)) + "</ol>")
    assert len(pieces) > 5 and all(piece.ol["start"] == piece.li.text for piece in pieces)


def test_a_long_note_takes_several_parts_and_is_headed_once():
    parts = list(note_parts([Note("note:a", "A", "<p>Some words.</p>" * 5000, "")], "Notes", 2))
    assert [part.values["continues"] for part in parts] == [False, True, True]
    assert sum(note.html.count("<p>") for part in parts for note in part.values["notes"]) == 5000
