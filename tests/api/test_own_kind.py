import tiny_kind
from pegcrawl.app.registry import LISTINGS
from printed import text_of


def test_a_kind_in_one_file_gets_a_command_a_batch_and_a_pdf(run, write, tmp_path, monkeypatch):
    monkeypatch.setitem(LISTINGS, "road", tiny_kind.LISTING)
    assert "How many inns" in run("road", "--help").out
    assert "Choose 2 to 9" in run("road", "--inns", 10).err
    assert run("road", "--seed", 1, "--inns", 4).status == 0
    assert run("rename", "road-1", "robber", "Black Bess").status == 0
    assert "Black Bess has a spy at inn 4." in text_of(tmp_path / "road-1/gm.pdf")
    assert "spy" not in text_of(tmp_path / "road-1/player.pdf")

    plan = write("plan.yaml", "- {kind: road, count: 2, inns: 5}")
    assert run("batch", "--plan", plan, "--booklet", "--jobs", 1).err.startswith("2 made")
    assert text_of(tmp_path / "batch/booklet-gm.pdf").count("has a spy at inn 5.") == 2
