"""What holds in every position of any chapter."""

from collections import Counter

from tests.engine.mice.bookkeeping import audit


def census(game, state):
    figures, file = game.content.figures, game.content.chapter
    assert tuple(state.mice[: len(file.party.required)]) == file.party.required
    assert len(set(state.mice)) == len(state.mice)
    if state.phase not in ("party", "marker"):
        assert 1 <= len(state.mice) <= (file.party.mice or 6)
        assert len(set(state.track)) == len(state.track)
        assert sorted(card for card in state.track if figures[card].side in ("mouse", "ally")) == sorted(state.party)
        assert 0 <= state.place < len(state.track)
        assert Counter(state.captured) <= Counter([*state.mice, *[state.ally] * state.allies])
        assert state.wielder in ("", *state.mice)
        for rooms in (state.visited, state.encountered, state.surged, state.searched):
            assert len(set(rooms)) == len(rooms)
            assert {*rooms, state.room} <= set(state.visited)
        ends = [file.moments[id].end for id in state.story.happened if file.moments[id].end]
        told = file.endings[ends[0]].result if ends else None
        beaten = state.page >= state.end or set(state.mice) <= set(state.captured)
        assert game.result(state) == ("lost" if beaten else told)
        assert state.phase != "turn" or (state.wheel < 6 and not state.surging and not state.story.due)
        assert state.phase != "turn" or not state.round_ends
    audit(state)
    return file.party.required
