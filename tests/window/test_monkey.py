from tests.window.monkey import run


def test_random_input_raises_nothing(tmp_path):
    seen = run(tmp_path, 800, seed=0, draw_every=8)
    assert len(seen) >= 6
