"""A motif's mystery: an answer to each question, a place where it is proved, and clues that lead there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.motifs.choosing import suited
from gazetteer.generate.motifs.placing import Placer
from gazetteer.generate.motifs.touches import touch_of
from gazetteer.generate.prose.builder import FilledRow, StoryBuilder
from gazetteer.generate.prose.wording import vary
from gazetteer.model.grid import HexId
from gazetteer.model.motifs import CLUES_TO_A_STEP, Motif, Question, Touch
from gazetteer.packs.motifs import AnswerRow, QuestionRow, TouchRow


class MysteryMaker:
    """Without `has_rooms`, the motif's dungeon is too small for the proofs, and they are told in its seat's entry."""

    def __init__(self, dice: Dice, placer: Placer, motif: Motif, has_rooms: bool) -> None:
        self.dice, self.placer, self.motif, self.has_rooms = dice, placer, motif, has_rooms
        self.context = placer.context

    def mystery(self, rows: Iterable[QuestionRow]) -> tuple[Question, ...]:
        """A question is left out if the land has no place for any of its answers."""
        return tuple(filter(None, (self._question(number, row) for number, row in enumerate(rows, 1))))

    def _question(self, number: int, row: QuestionRow) -> Question | None:
        answer, cell = next(self._answers(row), (None, None))
        if not (answer and cell):
            return None
        if cell != self.motif.seat:
            self.placer.take(self.motif.id, cell)
            self.context.links[cell] += 1
            self.context.hooks.add_lead(cell, answer.subjects)
        builder = StoryBuilder(self.context, self.dice, cell, f"{self.motif.id.replace(':', '')}-{number}")
        told = FilledRow(builder, answer, cell)
        proof = touch_of(told, self.motif.id, cell, answer, "landmark", answer.arrival, answer.proof)
        truth = told.say(answer.answer)
        room = answer.room if self.has_rooms else None
        room = room and replace(room, seen=told.say(room.seen), text=told.say(room.text))
        clues = tuple(replace(clue, people=()) for clue in self._clues(told, first=number == 1))
        proof = replace(proof, people=tuple(builder.people))
        return Question(vary(self.dice, row.question)[0], truth, proof, clues, room)

    def _answers(self, row: QuestionRow) -> Iterator[tuple[AnswerRow, HexId]]:
        """Each answer with a hex for its proof. Those that must share a hex with something else come last."""
        answers, seat = suited(self.dice, self.context.content, row.answers), self.motif.seat
        for answer in answers:
            if cell := seat if answer.room and seat else self.placer.free_hex(self.dice, answer):
                yield answer, cell
        for answer in answers:
            if cell := self.placer.shared_hex(self.dice, self.motif.id, answer):
                yield answer, cell

    def _clues(self, told: FilledRow[AnswerRow], first: bool) -> Iterator[Touch]:
        """The first question has a clue near home, and each has one that names the place of the proof."""
        placer, motif, home = self.placer, self.motif.id, self.context.survey.region.home
        near_home = self.context.survey.nearby(home) if first and home else []
        rows, used = _with_a_lead_first(self.dice.shuffled(told.row.clues)), list[HexId]()
        for sharing in (False, True):
            for row in list(rows):
                if len(used) == CLUES_TO_A_STEP:
                    return
                if sharing:
                    cell = placer.shared_hex(self.dice, motif, row, but=used)
                else:
                    cell = placer.free_hex(self.dice, row, () if used else near_home)
                if cell:
                    rows.remove(row)
                    used.append(cell)
                    placer.take(motif, cell)
                    self.context.links[cell] += 1
                    self.context.hooks.add_lead(cell, row.subjects)
                    yield touch_of(told, motif, cell, row, row.layer, row.text, row.secret)


def _with_a_lead_first(rows: Sequence[TouchRow]) -> list[TouchRow]:
    lead = next((row for row in rows if "{there}" in row.text), None)
    return sorted(rows, key=lambda row: row is not lead)
