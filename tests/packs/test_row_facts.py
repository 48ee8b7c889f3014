from collections import Counter

import pytest

from gazetteer.errors import GazetteerError
from gazetteer.model.creatures import Foe
from gazetteer.packs import prose
from gazetteer.packs.loading import load_content
from gazetteer.packs.motifs import MOTIFS

ROW = """landmarks:
  - name: The Perch
    landmark: A **tall gallows** creaks.
    hidden: Two ogres roost on it.
    secret: They cannot land on flat ground.
"""


def loaded(tmp_path, more):
    (tmp_path / "pack.yaml").write_text(f"{ROW}    {more}\n")
    return load_content([tmp_path / "pack.yaml"])


def test_a_row_names_its_foes(tmp_path):
    content = loaded(tmp_path, "foes: [{creature: hill-ogre, number: 2, name: Winged ogres, but: [flies]}]")
    assert content[prose.LANDMARKS.table][-1].foes == (Foe("hill-ogre", 2, "Winged ogres", ("flies",)),)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("foes: [{creature: hil-ogre}]", "Unknown creature 'hil-ogre'. Did you mean 'hill-ogre'"),
        ("foes: [{creature: hill-ogre, but: [flys]}]", "Unknown variation 'flys'"),
        ("foes: [{creature: hill-ogre, power: 'spits <poison: die>'}]", "Cannot read '<poison: die>'"),
        ("features: [{words: tall gallows, symbol: gibbet}]", "Unknown symbol 'gibbet'"),
        ("layout: [{words: in a spiral, shows: spiral}]", "'in a spiral' is not in the row's text"),
        ("features: [{words: scaffold, symbol: frame}]", "'scaffold' is not in the row's text"),
        ("creature: knight", "Give the row a 'who'"),
        ("after: It fell <doge 2d6>.", "Cannot read '<doge 2d6>'"),
        ("arrival: Feathers lie about {spot}.", "told with an 'echo'"),
        ("tone: silly", "Unknown tone 'silly'"),
    ],
)
def test_a_wrong_fact_is_refused(tmp_path, more, message):
    with pytest.raises(GazetteerError) as caught:
        loaded(tmp_path, more)
    assert message in caught.value.problems[0].message


def test_no_two_tables_give_the_same_name_to_things_that_the_chronicle_must_tell_apart(content):
    tables = prose.LANDMARKS, prose.HOLY_PLACES, prose.STRONGHOLDS, prose.THREADS, prose.FACTIONS
    names = Counter(name for table in tables for name in {row.name for row in content[table.table]})
    names.update(faction.name for motif in content[MOTIFS].values() for faction in motif.factions)
    assert [name for name, count in names.items() if count > 1 and "{" not in name] == []
