from tests.window.monkey import run


def test_random_input_raises_nothing(tmp_path):
    seen = run(tmp_path, 480, seed=0, draw_every=8, life=80)
    assert len(seen) >= 6
